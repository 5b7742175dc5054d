import { setTimeout as sleep } from "node:timers/promises";
import { FeedError } from "@moonfeed/model";
import { Batcher } from "./batcher.ts";
import type { Server } from "./postgres/server.ts";
import { type Db, FORMAT } from "./tables.ts";
import type { TextIndex } from "./text-index.ts";

const RECONNECT_MS = 500;

/** Names this process in the rows that it works on, and tells whether another still runs. */
export interface Presence {
  readonly name: string;
  isRunning(name: string): boolean | Promise<boolean>;
}

/** An open database, at the current format. */
export interface Connection {
  db: Db;
  presence: Presence;
  textIndex: TextIndex;
  server?: Server;
  close(): Promise<void>;
}

/** Some queries. They must wait for nothing else, which would hold up other processes, and may be run again. */
type Work<Result> = (db: Db, presence: Presence, textIndex: TextIndex) => Promise<Result>;

/** The database's server cannot be reached for now. */
export class Outage extends FeedError {
  constructor(name: string, cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super("StoreUnusable", `The store ${name} cannot be reached: ${message || code}`, { cause });
  }
}

/** The error for a store of a later format. */
export function tooNew(name: string, format: number): FeedError {
  const versions = `its format is ${format}, and this one reads up to ${FORMAT}`;
  const message = `The store ${name} is from a newer version of MoonFeed (${versions}). It was left untouched.`;
  return new FeedError("StoreTooNew", message);
}

/** What watchers remember, in a database that several processes may share. It is opened at its first use. */
export class Store {
  /** The labels of the sources that are being checked through this store. */
  readonly checking = new Set<string>();
  readonly name: string;
  /** What its server offers, once it is open. A file has none. */
  server: Server | undefined;
  readonly #connect: () => Promise<Connection>;
  #connection: Promise<Connection> | undefined;
  #closing: Promise<void> | undefined;
  readonly #batchers = new Map<unknown, unknown>();
  #outages: { onOutage(outage: Outage): void; givesUp(): boolean } | undefined;
  /** Goes up when the server goes away and when it comes back, so it is odd during an outage. */
  #outageEdges = 0;

  constructor(name: string, connect: () => Promise<Connection>) {
    this.name = name;
    this.#connect = connect;
  }

  /** Runs queries. A fault of the database, or a value in it that cannot be read, is `StoreUnusable`. */
  async read<Result>(work: Work<Result>): Promise<Result> {
    try {
      if (this.#closing) throw new Error("it has been closed");
      this.#connection ??= this.#open();
      const { db, presence, textIndex } = await this.#connection;
      return await work(db, presence, textIndex);
    } catch (cause) {
      if (cause instanceof FeedError) throw cause;
      if (this.server?.isDeadlock(cause)) return this.read(work);
      if (this.server?.isOutage(cause)) throw new Outage(this.name, cause);
      // The message of `JSON.parse` quotes the value, which may hold a secret.
      const isDamaged = cause instanceof SyntaxError || cause instanceof TypeError;
      const reason = isDamaged ? "a value in it is damaged" : (cause as Error).message;
      throw new FeedError("StoreUnusable", `The store ${this.name} cannot be used: ${reason}`, { cause });
    }
  }

  /** Does all of the work or none of it. */
  write<Result>(work: Work<Result>): Promise<Result> {
    return this.read((db, ...rest) => db.transaction().execute((transaction) => work(transaction, ...rest)));
  }

  /** Runs statements that are each right by themselves. On a server, that spares the round trips of a transaction. */
  writeEach<Result>(work: Work<Result>): Promise<Result> {
    return this.server ? this.read(work) : this.write(work);
  }

  /** Runs `work` once for this input and all the others that come at about the same time. */
  batched<Input, Output>(work: (store: Store, inputs: Input[]) => Promise<Output[]>, input: Input, gapMs = 0) {
    if (!this.#batchers.has(work)) this.#batchers.set(work, new Batcher((all: Input[]) => work(this, all), gapMs));
    return (this.#batchers.get(work) as Batcher<Input, Output>).add(input);
  }

  /** Says who hears that {@link Store.retrying} has begun to wait, and when it must stop. */
  waitOutOutages(onOutage: (outage: Outage) => void, givesUp: () => boolean): void {
    this.#outages = { onOutage, givesUp };
  }

  /** Runs some work on this store, and again for as long as the server is away. */
  async retrying<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let hasWaited = false; ; hasWaited = true) {
      // An outage is reported once. An attempt that began before it started or ended says nothing new.
      const edges = this.#outageEdges;
      try {
        const result = await work();
        if (edges === this.#outageEdges && edges % 2 === 1 && hasWaited) this.#outageEdges++;
        return result;
      } catch (error) {
        if (!(error instanceof Outage) || !this.#outages || this.#outages.givesUp()) throw error;
        if (edges === this.#outageEdges && edges % 2 === 0) {
          this.#outageEdges++;
          this.#outages.onOutage(error);
        }
        await sleep(RECONNECT_MS);
      }
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #open(): Promise<Connection> {
    const connection = await this.#connect().catch((error: unknown) => {
      if (error instanceof Outage) this.#connection = undefined;
      throw error;
    });
    this.server = connection.server;
    return connection;
  }

  async #close(): Promise<void> {
    await (await this.#connection?.catch(() => undefined))?.close();
  }
}

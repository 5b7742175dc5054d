import { join } from "node:path";
import { FeedError } from "@moonfeed/model";
import { connectSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";
import type { TextIndex } from "./text-index.ts";

/** Names this process in the leases that it takes, and tells whether another holder still runs. */
export interface Presence {
  readonly name: string;
  isRunning(name: string): boolean;
  close(): void;
}

/** An open database, at the current format. */
export interface Connection {
  db: Db;
  presence: Presence;
  textIndex: TextIndex;
}

/** Some queries. They must wait for nothing else: a transaction that is open holds up every other process. */
type Work<Result> = (db: Db, presence: Presence, textIndex: TextIndex) => Promise<Result>;

/** What watchers remember, in a database that several processes may share. It is opened at its first use. */
export class Store {
  /** The labels of the sources that are being checked through this store. */
  readonly checking = new Set<string>();
  readonly #name: string;
  readonly #connect: () => Promise<Connection>;
  #connection: Promise<Connection> | undefined;
  #closing: Promise<void> | undefined;

  constructor(name: string, connect: () => Promise<Connection>) {
    this.#name = name;
    this.#connect = connect;
  }

  /** Runs queries. A fault of the database, or a value in it that cannot be read, is `StoreUnusable`. */
  async read<Result>(work: Work<Result>): Promise<Result> {
    try {
      if (this.#closing) throw new Error("it has been closed");
      this.#connection ??= this.#connect();
      const { db, presence, textIndex } = await this.#connection;
      return await work(db, presence, textIndex);
    } catch (cause) {
      if (cause instanceof FeedError) throw cause;
      // The message of `JSON.parse` quotes the value, which may hold a secret.
      const isDamaged = cause instanceof SyntaxError || cause instanceof TypeError;
      const reason = isDamaged ? "a value in it is damaged" : (cause as Error).message;
      throw new FeedError("StoreUnusable", `The store ${this.#name} cannot be used: ${reason}`, { cause });
    }
  }

  /** Does all of the work or none of it. */
  write<Result>(work: Work<Result>): Promise<Result> {
    return this.read((db, ...rest) => db.transaction().execute((transaction) => work(transaction, ...rest)));
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    const connection = await this.#connection?.catch(() => undefined);
    connection?.presence.close();
    await connection?.db.destroy();
  }
}

/** The store in a folder. Its first use makes either if need be, and may throw `StoreTooNew` or `StoreUnusable`. */
export function openStore(folder: string): Store {
  const path = join(folder, "moonfeed.db");
  return new Store(path, () => connectSqlite(path));
}

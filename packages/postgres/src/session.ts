import { hash } from "node:crypto";
import pg from "pg";

/** The server ends a session that has been silent for this long, so a machine that vanishes gives its locks up. */
const SILENCE_MS = 20_000;
const PING_MS = 2000;

/** The key of an advisory lock. All that use the database share these, so the names start with the schema's. */
export function lockKey(...names: string[]): bigint {
  return hash("sha256", names.join(" "), "buffer").readBigUInt64BE() >> 2n;
}

/** The one connection that holds a process's advisory locks. It is made again when it is lost. */
export class Session {
  /** When it last came back after a loss, by `performance.now()`. */
  returnedAt = Number.NEGATIVE_INFINITY;
  readonly #config: pg.ClientConfig;
  readonly #key: bigint;
  #opening: Promise<pg.Client> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** It holds the lock `key` whenever it is connected. */
  constructor(config: pg.ClientConfig, key: bigint) {
    this.#config = { ...config, pipeline: true, query_timeout: SILENCE_MS } as pg.ClientConfig;
    this.#key = key;
  }

  /** Settles once the lock is held. */
  async open(): Promise<void> {
    await this.#client();
  }

  /** Its few statements read no table, so each is prepared once. */
  async query<Row>(text: string, values: unknown[] = []): Promise<Row[]> {
    return (await (await this.#client()).query({ name: hash("sha256", text, "base64url"), text, values })).rows;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    await (await this.#opening?.catch(() => undefined))?.end();
  }

  async #client(): Promise<pg.Client> {
    if (this.#isClosed) throw new Error("it has been closed");
    this.#opening ??= this.#connect();
    return this.#opening;
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client(this.#config);
    let isLost = false;
    const lose = () => {
      if (isLost) return;
      [isLost, this.#opening] = [true, undefined];
      client.end().catch(() => {});
    };
    client.on("error", lose).on("end", lose);
    try {
      await client.connect();
      // It is shared, since the server may not know yet that an earlier connection of this process is dead.
      await client.query(`set idle_session_timeout = ${SILENCE_MS}; set jit = off; set plan_cache_mode = force_generic_plan;
        select pg_advisory_lock_shared(${this.#key})`);
    } catch (error) {
      lose();
      throw error;
    }
    if (this.#timer) this.returnedAt = performance.now();
    else if (!this.#isClosed) this.#timer = setInterval(() => this.query("select").catch(() => {}), PING_MS);
    return client;
  }
}

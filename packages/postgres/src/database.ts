import { randomUUID } from "node:crypto";
import pg from "pg";
import { isOutage } from "./faults.ts";
import { Jobs } from "./jobs.ts";
import { Locks } from "./locks.ts";
import { LockPresence } from "./presence.ts";
import { lockKey, Session } from "./session.ts";

const POOL_SIZE = 8;
/** A server that has not answered in this time counts as away. */
const CONNECT_MS = 10_000;
const QUERY_MS = 60_000;

/** A connection of the pool. */
interface Client {
  query(
    text: string,
    values?: readonly unknown[],
  ): Promise<{ command: string; rowCount: number | null; rows: object[] }>;
  release(): void;
}

/** One process's connections to a schema. The watcher makes it; a program need not. */
export class Database {
  readonly presence: LockPresence;
  readonly locks: Locks;
  readonly jobs: Jobs;
  /** The advisory lock to hold while the schema is made or changed. */
  readonly migrationKey: bigint;
  readonly #session: Session;
  readonly #pool: pg.Pool;

  /** `schema` must be a name that needs no quotes. */
  constructor(url: string, schema: string) {
    const config = {
      connectionString: url,
      fallback_application_name: "moonfeed",
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: CONNECT_MS,
    };
    const types = new pg.TypeOverrides();
    // No id or count here comes near 2^53.
    types.setTypeParser(pg.types.builtins.INT8, Number);
    // A server's own defaults must not change what the queries mean. Compiling them costs more than running them.
    const settings = `set search_path = ${schema}; set default_transaction_isolation = 'read committed';
      set extra_float_digits = 1; set jit = off; set idle_in_transaction_session_timeout = '20s'`;
    const onConnect = (client: pg.ClientBase) => client.on("error", () => {}).query(settings);
    this.#pool = new pg.Pool({ ...config, types, max: POOL_SIZE, query_timeout: QUERY_MS, onConnect } as pg.PoolConfig);
    // A connection that breaks is dropped. Whoever next needs the server hears of it.
    this.#pool.on("error", () => {});

    const name = randomUUID();
    this.#session = new Session(config, lockKey(schema, name));
    this.presence = new LockPresence(this.#session, schema, name);
    this.locks = new Locks(this.#session, schema);
    this.jobs = new Jobs((text, values) => this.#pool.query(text, values), schema);
    this.migrationKey = lockKey(schema, "migration");
  }

  /** A connection, once other processes can see that this one runs. */
  async connect(): Promise<Client> {
    await this.#session.open();
    const client = await this.#pool.connect();
    let outage: unknown;
    return {
      async query(text, values) {
        // A rollback would else wait for the server as long again.
        if (outage) throw outage;
        return client.query(text, values as unknown[]).catch((error: unknown) => {
          if (isOutage(error)) outage = error;
          throw error;
        });
      },
      release: () => client.release(outage !== undefined),
    };
  }

  async end(): Promise<void> {
    await this.jobs.close();
    await Promise.all([this.#pool.end(), this.#session.close()]);
  }
}

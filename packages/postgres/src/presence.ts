import { lockKey, type Session } from "./session.ts";

/** A restart of the database drops every lock. The other processes get this long to take theirs again. */
const RETURN_MS = 10_000;
/** A process that was seen is not looked for again in this time. */
const TRUST_MS = 500;

const IS_HELD = `select from pg_locks
  where locktype = 'advisory' and objsubid = 1 and (classid::bigint << 32 | objid::bigint) = $1`;

/** Tells whether another process still runs: it does while its session holds the advisory lock of its name. */
export class LockPresence {
  readonly name: string;
  readonly #session: Session;
  readonly #schema: string;
  readonly #seenAt = new Map<string, number>();

  constructor(session: Session, schema: string, name: string) {
    this.#session = session;
    this.#schema = schema;
    this.name = name;
  }

  async isRunning(name: string): Promise<boolean> {
    if (name === this.name || performance.now() - (this.#seenAt.get(name) ?? -TRUST_MS) < TRUST_MS) return true;
    const holders = await this.#session.query(IS_HELD, [lockKey(this.#schema, name)]);
    if (holders.length > 0) this.#seenAt.set(name, performance.now());
    else this.#seenAt.delete(name);
    return holders.length > 0 || performance.now() - this.#session.returnedAt < RETURN_MS;
  }
}

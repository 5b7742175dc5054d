import { lockKey, type Session } from "./session.ts";

/** A session gets a lock again that it holds already, so its own are passed over. `case` keeps the tests in order. */
const TAKE = `select slot from generate_series($2::integer, $3::integer) as slot
  where case when slot = any($4::integer[]) then false else pg_try_advisory_lock($1::bigint + slot) end limit 1`;

interface Host {
  held: Set<number>;
  /** The slots that are held, and the questions that are under way. */
  users: number;
  lastQuestion: Promise<unknown>;
}

/** Limits the requests to a host across processes. Each request holds one of the host's numbered advisory locks. */
export class HostSlots {
  readonly #session: Session;
  readonly #schema: string;
  readonly #hosts = new Map<string, Host>();

  constructor(session: Session, schema: string) {
    this.#session = session;
    this.#schema = schema;
  }

  /** Takes a free slot from `first` to `last`, and gives what frees it; or `null` if there is none. */
  async take(name: string, first: number, last: number): Promise<(() => void) | null> {
    const key = lockKey(this.#schema, "host", name);
    const host = this.#hosts.get(name) ?? { held: new Set(), users: 0, lastQuestion: Promise.resolve() };
    this.#hosts.set(name, host);
    host.users++;
    const leave = () => --host.users === 0 && this.#hosts.delete(name);
    const ask = async () => {
      const [row] = await this.#session.query<{ slot: number }>(TAKE, [key, first, last, [...host.held]]);
      if (row) host.held.add(row.slot);
      return row?.slot;
    };
    const question = host.lastQuestion.then(ask);
    host.lastQuestion = question.catch(leave);
    const slot = await question;
    if (slot === undefined) {
      leave();
      return null;
    }
    return () => {
      // If this fails, the session has been lost, and the lock with it.
      this.#session.query("select pg_advisory_unlock($1)", [key + BigInt(slot)]).catch(() => {});
      host.held.delete(slot);
      leave();
    };
  }
}

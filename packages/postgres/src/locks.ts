import { lockKey, type Session } from "./session.ts";

/** A session gets a lock again that it holds already, so its own are passed over. `case` keeps the tests in order. */
const TAKE = `select wanted.position::integer, free.key::text
  from unnest($1::bigint[], $2::bigint[], $3::integer[]) with ordinality as wanted (first, last, count, position),
  lateral (select key from generate_series(first, last) as key
    where case when key = any($4::bigint[]) then false else pg_try_advisory_lock(key) end limit count) as free`;
const RELEASE = "select count(pg_advisory_unlock(key)) from unnest($1::bigint[]) as key";

/** Asks for any one of a name's numbered locks, from `first` to `last`. */
export interface LockRequest {
  name: string;
  first: number;
  last: number;
}

/** PostgreSQL's advisory locks. The server frees those of a process that dies. */
export class Locks {
  readonly #session: Session;
  readonly #schema: string;
  readonly #held = new Set<string>();

  constructor(session: Session, schema: string) {
    this.#session = session;
    this.#schema = schema;
  }

  /** Gives a lock's key for each request, or `null` if others have them all. A call must end before the next begins. */
  async take(requests: LockRequest[]): Promise<(string | null)[]> {
    if (requests.length === 0) return [];
    // Equal requests are asked for together, or each would get the same lock.
    const groups = new Map<string, { first: bigint; last: bigint; count: number; keys: string[] }>();
    const groupOfEach = requests.map(({ name, first, last }) => {
      const [id, base] = [`${first} ${name}`, lockKey(this.#schema, name)];
      const group = groups.get(id) ?? { first: base + BigInt(first), last: base + BigInt(last), count: 0, keys: [] };
      groups.set(id, group);
      group.count++;
      return group;
    });
    const wanted = [...groups.values()];
    const columns = (["first", "last", "count"] as const).map((column) => wanted.map((group) => group[column]));
    const values = [...columns, [...this.#held]];
    for (const { position, key } of await this.#session.query<{ position: number; key: string }>(TAKE, values)) {
      this.#held.add(key);
      wanted[position - 1]?.keys.push(key);
    }
    return groupOfEach.map(({ keys }) => keys.shift() ?? null);
  }

  async release(keys: string[]): Promise<void> {
    for (const key of keys) this.#held.delete(key);
    // If this fails, the session has been lost, and the locks with it.
    if (keys.length > 0) await this.#session.query(RELEASE, [keys]).catch(() => {});
  }
}

import { type DueChange, findDue, type Serves } from "../store/outbox.ts";
import type { JobQueue } from "../store/server.ts";
import type { Presence } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import type { Target } from "./send.ts";

/** Many are offered, since the first of them may be in other workers' hands. */
const OFFERED = 200;
const TAKEN = 8;

/** Shares one target's deliveries with other workers. A job stands for all that one source owes the target. */
export class DeliveryJobs {
  readonly #queue: JobQueue;
  readonly #target: Target;
  readonly #taken = new Set<string>();
  #done: string[] = [];
  #hasMore = false;

  constructor(queue: JobQueue, target: Target) {
    this.#queue = queue;
    this.#target = target;
  }

  /** The next change of a source whose job this worker has. `sending` has the sources that must wait. */
  async findDue(
    db: Db,
    presence: Presence,
    serves: Serves,
    sending: Map<string, unknown>,
  ): Promise<DueChange | undefined> {
    for (;;) {
      for (const source of this.#taken) {
        if (sending.has(source)) continue;
        const [due] = await findDue(db, presence, this.#target, serves, { source });
        if (due) return due;
        this.#taken.delete(source);
        this.#done.push(source);
      }
      await this.#queue.finish(this.#done);
      this.#done = [];
      const isFresh = !this.#hasMore;
      if (isFresh) {
        const due = await findDue(db, presence, this.#target, serves, { most: OFFERED });
        if (due.length === 0) return undefined;
        await this.#queue.offer(due.map(({ source }) => source));
      }
      const taken = await this.#queue.take(TAKEN);
      this.#hasMore = taken.length === TAKEN;
      if (isFresh && taken.length === 0) return undefined;
      for (const source of taken) this.#taken.add(source);
    }
  }

  /** Gives up the jobs in hand. Whoever next looks at what is owed offers them again. */
  async release(): Promise<void> {
    const labels = [...this.#done.splice(0), ...this.#taken];
    this.#taken.clear();
    await this.#queue.finish(labels);
  }
}

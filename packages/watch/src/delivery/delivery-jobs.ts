import { type DueChange, findDue, type Serves } from "../store/outbox.ts";
import type { JobQueue } from "../store/postgres/server.ts";
import type { Presence } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import type { Target } from "./send.ts";

/** Many are offered, since the first of them may be in other workers' hands. */
const OFFERED = 200;
const TAKEN = 32;
const TURN_MS = 1000;

/** Shares one target's deliveries with other workers. A job stands for all that one source owes the target. */
export class DeliveryJobs {
  readonly #queue: JobQueue;
  readonly #target: Target;
  readonly #taken = new Set<string>();
  /** The next change of each of those sources, as it was a moment ago. */
  #heads: DueChange[] = [];
  #hasMore = false;
  #takenAt = 0;

  constructor(queue: JobQueue, target: Target) {
    this.#queue = queue;
    this.#target = target;
  }

  /** Whether the next change is known without a query. */
  get hasNext(): boolean {
    return this.#heads.length > 0;
  }

  /** The next change of a source whose job this worker has. `sending` has the sources that must wait. */
  async findDue(
    db: Db,
    presence: Presence,
    serves: Serves,
    sending: Map<string, unknown>,
  ): Promise<DueChange | undefined> {
    for (;;) {
      const next = this.#heads.shift();
      if (next) return next;
      const sources = [...this.#taken].filter((source) => !sending.has(source));
      if (sources.length > 0) {
        this.#heads = await findDue(db, presence, this.#target, serves, { sources, most: sources.length });
        const done = sources.filter((source) => !this.#heads.some((head) => head.source === source));
        await this.#queue.finish(done);
        for (const source of done) this.#taken.delete(source);
      }
      // A few sources with long backlogs must not keep the others waiting.
      const wantsMore = this.#heads.length < TAKEN && performance.now() - this.#takenAt >= TURN_MS;
      if (this.#heads.length > 0 && !wantsMore) continue;
      this.#takenAt = performance.now();
      const taken = await this.#take(db, presence, serves);
      if (taken.length === 0) return this.#heads.shift();
      for (const source of taken) this.#taken.add(source);
    }
  }

  async #take(db: Db, presence: Presence, serves: Serves): Promise<string[]> {
    let taken = this.#hasMore ? await this.#queue.take(TAKEN) : [];
    if (taken.length === 0) {
      const due = await findDue(db, presence, this.#target, serves, { most: OFFERED });
      const labels = due.map(({ source }) => source).filter((source) => !this.#taken.has(source));
      await this.#queue.offer(labels);
      if (labels.length > 0) taken = await this.#queue.take(TAKEN);
    }
    this.#hasMore = taken.length === TAKEN;
    return taken;
  }

  /** Gives up the jobs in hand. Whoever next looks at what is owed offers them again. */
  async release(): Promise<void> {
    const labels = [...this.#taken];
    this.#heads = [];
    this.#taken.clear();
    await this.#queue.finish(labels);
  }
}

import type { Context } from "../context.ts";
import { BATCH } from "../store/batches.ts";
import type { JobQueue } from "../store/postgres/server.ts";
import { Alarm } from "./alarm.ts";
import { type Check, type CheckRequest, toCheck } from "./checker.ts";
import type { WaitingChecks } from "./due-sources.ts";

/** How often it asks for jobs that it has not offered, such as those of a worker that has died. */
const POLL_MS = 1000;
const MIN_WAIT_MS = 5;

/**
 * Shares the checks that are due with other workers, as jobs of pg-boss.
 *
 * Its queue is kept short, since taking a job costs time in line with its length. So jobs are offered only as this
 * worker has room for more. Hosts take turns, so one that is at its limit holds up no other.
 */
export class CheckJobs implements WaitingChecks {
  readonly #context: Context;
  readonly #request: CheckRequest;
  readonly #onError: (error: unknown) => Promise<void>;
  readonly #alarm = new Alarm(MIN_WAIT_MS);
  #queue: JobQueue | undefined;
  /** A label passes through these in turn: due, offered, taken by this worker, and done. */
  readonly #due = new Set<string>();
  readonly #offered = new Set<string>();
  readonly #taken = new Set<string>();
  readonly #done: string[] = [];
  readonly #dueByHost = new Map<string, string[]>();
  #polledAt = 0;

  /** `onError` settles when it is time to try again. */
  constructor(context: Context, request: CheckRequest, onError: (error: unknown) => Promise<void>) {
    this.#context = context;
    this.#request = request;
    this.#onError = onError;
  }

  use(queue: JobQueue): void {
    this.#queue = queue;
    this.#offered.clear();
  }

  has(label: string): boolean {
    return this.#due.has(label) || this.#offered.has(label) || this.#taken.has(label);
  }

  count(host?: string): number {
    return host === undefined ? this.#due.size : (this.#dueByHost.get(host)?.length ?? 0);
  }

  hasRoom(): boolean {
    return this.#context.checker.limiter.hasRoom;
  }

  /** Notes that a source is due. */
  add({ label, host }: Check): void {
    if (this.has(label)) return;
    const labels = this.#dueByHost.get(host) ?? [];
    labels.push(label);
    this.#dueByHost.set(host, labels);
    this.#due.add(label);
    this.#alarm.wake();
  }

  /** Notes that the check of a job has ended. One that a stop has cut short stays taken, to be given back. */
  end(label: string): void {
    if (!this.#request.run.ending.aborted && this.#taken.delete(label)) this.#done.push(label);
    this.#alarm.wake();
  }

  /** Goes on until its run ends. */
  async run(): Promise<void> {
    const signal = this.#request.run.ending;
    while (!signal.aborted) {
      try {
        if (!(await this.#step())) await this.#alarm.sleep(POLL_MS, signal);
      } catch (error) {
        await this.#onError(error);
      }
    }
    const giveBack = async () => {
      await this.#queue?.finish([...this.#done, ...this.#taken]);
      await this.#queue?.offer([...this.#taken]);
    };
    // If this fails, the jobs expire and go to another worker.
    await this.#context.store.read(giveBack).catch(() => {});
  }

  /** Gives whether there may be more to do at once. */
  async #step(): Promise<boolean> {
    const { store, list, checker, config } = this.#context;
    const [queue, { limiter }] = [this.#queue, checker];
    // Jobs come in batches, so a check needs no query for its own. Few wait here, where no other worker can take them.
    const wanted = config.concurrency * (limiter.hasRoom ? 2 : limiter.waiting() <= config.concurrency / 2 ? 1 : 0);
    const isPoll = performance.now() - this.#polledAt >= POLL_MS;
    if (isPoll) {
      this.#polledAt = performance.now();
      this.#offered.clear();
    }
    const next = queue ? this.#nextDue(wanted) : [];
    if (!queue || (next.length === 0 && !isPoll)) return false;

    const done = this.#done.splice(0);
    const exchange = async () => {
      const [records] = await Promise.all([list.records(next), queue.finish(done)]);
      // Another worker may have checked them since.
      const due = records.filter((record) => this.#request.onlyIf?.(record) !== false);
      await queue.offer(due.map(({ source }) => source.label));
      const labels = wanted > 0 && (isPoll || due.length > 0) ? await queue.take(wanted) : [];
      const offeredByOthers = await list.records(labels.filter((label) => !next.includes(label)));
      return { labels, records: [...records, ...offeredByOthers] };
    };
    const { labels, records } = await store.retrying(() => store.read(exchange));
    const checks = new Map(records.map((record) => [record.source.label, toCheck(record)]));
    for (const label of labels.filter((one) => !this.#taken.has(one))) {
      const check = checks.get(label);
      this.#offered.delete(label);
      this.#taken.add(label);
      if (check) checker.check(check, this.#request);
      else this.end(label);
    }
    // The queue may hold more.
    if (wanted > 0 && labels.length === wanted) this.#polledAt = 0;
    return next.length > 0 || this.#polledAt === 0;
  }

  /** Some sources to offer, of the hosts that have few waiting here. */
  #nextDue(count: number): string[] {
    const { checker, config } = this.#context;
    const next: string[] = [];
    const counts = new Map<string, number>();
    // A host that is set again moves to the end of the map, and so comes round again.
    for (const [host, labels] of this.#dueByHost) {
      if (next.length >= Math.min(count, BATCH)) break;
      const taken = counts.get(host) ?? 0;
      if (checker.limiter.waiting(host) > config.hostConcurrency || taken >= config.hostConcurrency * 2) continue;
      const label = labels.shift() as string;
      next.push(label);
      this.#due.delete(label);
      this.#offered.add(label);
      counts.set(host, taken + 1);
      this.#dueByHost.delete(host);
      if (labels.length > 0) this.#dueByHost.set(host, labels);
    }
    return next;
  }
}

import type { WatchSettings, WatchSource } from "../config/types.ts";
import type { SourceList } from "../sources/source-list.ts";
import type { JobQueue } from "../store/postgres/server.ts";
import { readRecords } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import { BATCH } from "../store/tables.ts";
import { Alarm } from "./alarm.ts";
import { type Checker, type CheckTerms, hostOf, toChosen } from "./checker.ts";
import { Fifo } from "./fifo.ts";

/** How often it asks for jobs that it has not offered, such as those of a worker that has died. */
const POLL_MS = 1000;
const MIN_WAIT_MS = 5;

/** What the jobs need of their loop. */
interface JobsContext {
  store: Store;
  list: SourceList;
  checker: Checker;
  settings: WatchSettings;
  terms: CheckTerms;
  /** Settles when it is time to try again. */
  onError(error: unknown): Promise<void>;
}

/**
 * Shares the checks that are due with other workers, through a queue of jobs.
 *
 * The queue is kept short, since taking a job costs time in line with its length. What is due waits here, and is
 * offered as this worker has room for more. Hosts take turns, so one that is at its limit holds up no other.
 */
export class CheckJobs {
  readonly #context: JobsContext;
  readonly #alarm = new Alarm(MIN_WAIT_MS);
  #queue: JobQueue | undefined;
  /** A label passes through these in turn: due, offered, taken by this worker, and done. */
  readonly #due = new Set<string>();
  readonly #offered = new Set<string>();
  readonly #taken = new Set<string>();
  readonly #done: string[] = [];
  readonly #dueByHost = new Map<string, Fifo<string>>();
  #polledAt = 0;

  constructor(context: JobsContext) {
    this.#context = context;
  }

  use(queue: JobQueue): void {
    this.#queue = queue;
    this.#offered.clear();
  }

  /** Whether a source's check is on its way. */
  has(label: string): boolean {
    return this.#due.has(label) || this.#offered.has(label) || this.#taken.has(label);
  }

  /** Notes that a source is due. */
  add(source: WatchSource): void {
    if (this.has(source.label)) return;
    const host = hostOf(source);
    const line = this.#dueByHost.get(host) ?? new Fifo();
    line.push(source.label);
    this.#dueByHost.set(host, line);
    this.#due.add(source.label);
    this.#alarm.wake();
  }

  /** Notes that the check of a job has ended. One that a stop has cut short stays taken, to be given back. */
  end(label: string): void {
    if (!this.#context.terms.run.ending.aborted && this.#taken.delete(label)) this.#done.push(label);
    this.#alarm.wake();
  }

  /** Goes on until its run ends. */
  async run(): Promise<void> {
    const { store, terms, onError } = this.#context;
    const signal = terms.run.ending;
    while (!signal.aborted) {
      try {
        if (!(await this.#step())) await this.#alarm.sleep(POLL_MS, signal);
      } catch (error) {
        await onError(error);
      }
    }
    const giveBack = async () => {
      await this.#queue?.finish([...this.#done, ...this.#taken]);
      await this.#queue?.offer([...this.#taken]);
    };
    // Otherwise they expire.
    await store.read(giveBack).catch(() => {});
  }

  /** Gives whether there may be more to do at once. */
  async #step(): Promise<boolean> {
    const { store, list, checker, settings, terms } = this.#context;
    const { waiting, hasRoom } = checker.load;
    const queue = this.#queue;
    // Jobs come in batches, so a check needs no query for its own. Few wait here, where no other worker can take them.
    const wanted = settings.concurrency * (hasRoom ? 2 : waiting <= settings.concurrency / 2 ? 1 : 0);
    const isPoll = performance.now() - this.#polledAt >= POLL_MS;
    if (isPoll) {
      this.#polledAt = performance.now();
      this.#offered.clear();
    }
    const sources = queue ? this.#nextDue(wanted) : [];
    if (!queue || (sources.length === 0 && !isPoll)) return false;

    const done = this.#done.splice(0);
    const [records, labels] = await store.patiently(() =>
      store.read(async (db) => {
        const [all] = await Promise.all([sources.length > 0 ? readRecords(db, sources) : [], queue.finish(done)]);
        // Another worker may have checked them since.
        const due = all.filter((record) => terms.onlyIf?.(record) !== false);
        await queue.offer(due.map(({ source }) => source.label));
        return [due, wanted > 0 && (isPoll || due.length > 0) ? await queue.take(wanted) : []] as const;
      }),
    );
    const chosen = new Map(records.map((record) => [record.source.label, toChosen(record)]));
    for (const label of labels.filter((one) => !this.#taken.has(one))) {
      const source = list.get(label);
      this.#offered.delete(label);
      this.#taken.add(label);
      if (source) checker.check(chosen.get(label) ?? { source, hasHung: false }, terms);
      else this.end(label);
    }
    // The queue may hold more.
    if (wanted > 0 && labels.length === wanted) this.#polledAt = 0;
    return sources.length > 0 || this.#polledAt === 0;
  }

  /** Some sources to offer, of the hosts that have few waiting here. */
  #nextDue(count: number): WatchSource[] {
    const { list, checker, settings } = this.#context;
    const { hostConcurrency } = settings;
    const sources: WatchSource[] = [];
    const counts = new Map<string, number>();
    // A host that is set again moves to the end of the map, and so comes round again.
    for (const [host, line] of this.#dueByHost) {
      if (sources.length >= Math.min(count, BATCH)) break;
      const taken = counts.get(host) ?? 0;
      if (checker.waitingFor(host) > hostConcurrency || taken >= hostConcurrency * 2) continue;
      const label = line.shift() as string;
      const source = list.get(label);
      if (source) sources.push(source);
      this.#due.delete(label);
      this.#offered.add(label);
      counts.set(host, taken + 1);
      this.#dueByHost.delete(host);
      if (!line.isEmpty) this.#dueByHost.set(host, line);
    }
    return sources;
  }
}

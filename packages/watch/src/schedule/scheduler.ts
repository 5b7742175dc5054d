import { setImmediate, setTimeout } from "node:timers/promises";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import type { Run } from "../run.ts";
import type { SourceList } from "../sources/source-list.ts";
import type { JobQueue } from "../store/postgres/server.ts";
import {
  labelsDue,
  nextDueAfter,
  readRecords,
  readRescheduled,
  type SourceRecord,
  schedule,
} from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import { batches } from "../store/tables.ts";
import { Alarm } from "./alarm.ts";
import { CheckJobs } from "./check-jobs.ts";
import { type Checker, type CheckTerms, toChosen } from "./checker.ts";
import { isDue, isIdle, nextCheckAt } from "./next-check.ts";

/** Each wait is up to this much longer, so that sources that began together drift apart. */
const JITTER = 0.1;
/** How often it looks for what other processes have done. */
const TICK_MS = 1000;
/** Checks that end within this time of each other cost one look. */
const MIN_TICK_MS = 25;
/** Another process may write a time and commit it a little later. */
const OVERLAP_MS = 2000;
/** The sources are registered again this often, so that a long run's targets do not count as gone. */
const REVIEW_MS = 3_600_000;
const AFTER_FAULT_MS = 30_000;

/** What the loop drives. */
interface LoopWork {
  store: Store;
  list: SourceList;
  restWhenIdle: boolean;
  settings: WatchSettings;
  /** Called before a look at the sources that have changed; or with none, at all of them: at the start, and now and again. */
  onReview(changed: WatchSource[] | undefined): Promise<void>;
  /** Opens the queue that this worker shares with others like it, if the store has a server. */
  openQueue(): Promise<JobQueue | undefined>;
  /** Called about once a second. */
  onTick(): Promise<void>;
  checker: Checker;
  run: Run;
  onError(error: unknown): void;
}

/** When the loop checks a source next; `null` if it does not. */
export function loopTime({ source, state }: SourceRecord, now: number): number | null {
  // The moment of the last check is as good as a random number, and gives the same wait at every look.
  const stretch = 1 + (JITTER * (Math.imul(state.checkedAt ?? 0, 0x9e3779b1) >>> 0)) / 2 ** 32;
  return nextCheckAt(source, state, now, stretch);
}

/** Hands out checks as the store says that they fall due: to this process, or as jobs to all the workers of a server. */
export class Loop {
  readonly #work: LoopWork;
  readonly #terms: CheckTerms;
  /** The sources that are being checked, or wait for their turn. */
  readonly #inHand = new Set<string>();
  /** Those whose check has ended, with the time that must pass before the next. */
  #ended = new Map<string, number>();
  readonly #alarm = new Alarm(MIN_TICK_MS);
  readonly #jobs: CheckJobs | undefined;
  #listRevision = -1;
  #reviewedAt = 0;
  #lookedAt = 0;
  #tickedAt = 0;

  constructor(work: LoopWork) {
    this.#work = work;
    this.#terms = {
      run: work.run,
      onlyIf: (record) => !this.#rests(record) && isDue(record.source, record.state),
      onResult: ({ label, outcome }) => this.#end(label, outcome === "busy" || outcome === "skipped" ? TICK_MS : 0),
      onError: (error, label) => {
        work.onError(error);
        this.#end(label, AFTER_FAULT_MS);
      },
    };
    const onError = async (error: unknown) => {
      work.onError(error);
      await setTimeout(AFTER_FAULT_MS, null, { signal: work.run.ending }).catch(() => {});
      // The jobs that were being offered are lost.
      this.#listRevision = -1;
    };
    this.#jobs = work.store.server && new CheckJobs({ ...work, terms: this.#terms, onError });
  }

  /** Goes on until its run ends. */
  async run(): Promise<void> {
    const { store, run, onError } = this.#work;
    const look = () =>
      this.#look(run.ending).catch((error: unknown) => {
        // What fell due in the meantime may have been missed.
        this.#listRevision = -1;
        throw error;
      });
    if (this.#jobs) void run.track(this.#jobs.run());
    while (!run.ending.aborted) {
      const waitMs = await store.patiently(look).catch((error: unknown) => {
        onError(error);
        return AFTER_FAULT_MS;
      });
      await this.#alarm.sleep(waitMs, run.ending);
    }
  }

  /** Gives how long to wait for the next look. */
  async #look(signal: AbortSignal): Promise<number> {
    const { store, list } = this.#work;
    const now = Date.now();
    const isTick = Math.abs(now - this.#tickedAt) >= TICK_MS;
    const lastTickAt = this.#tickedAt;
    if (isTick) await list.update();
    // A clock that has been set back leaves the stored times far ahead.
    const isOverdue = now < this.#lookedAt || now - this.#reviewedAt >= REVIEW_MS;
    const changed = isOverdue ? undefined : list.changedSince(this.#listRevision);
    const isReview = changed === undefined;
    this.#listRevision = list.revision;
    if (changed?.length !== 0) await this.#work.onReview(changed);
    if (isReview) {
      this.#reviewedAt = now;
      const queue = await this.#work.openQueue();
      if (queue) this.#jobs?.use(queue);
    }
    if (isTick) {
      this.#tickedAt = now;
      await this.#work.onTick();
    }
    const ended = this.#ended;
    this.#ended = new Map();
    const due = isReview ? [] : await store.read((db) => labelsDue(db, this.#lookedAt - OVERLAP_MS, now));
    const putOff =
      isTick && !isReview ? await store.read((db) => readRescheduled(db, lastTickAt - OVERLAP_MS)) : undefined;
    const sources = isReview
      ? list.all
      : [
          ...new Set([...due, ...(putOff?.keys() ?? []), ...ended.keys(), ...changed.map(({ label }) => label)]),
        ].flatMap((label) => list.get(label) ?? []);
    this.#lookedAt = now;
    for (const some of batches(sources.filter(({ label }) => !this.#inHand.has(label) && !this.#jobs?.has(label)))) {
      if (!signal.aborted) await this.#consider(some, ended);
    }
    const next = (await store.read((db) => nextDueAfter(db, now))) ?? Number.POSITIVE_INFINITY;
    return Math.min(next - Date.now(), TICK_MS);
  }

  /** Starts the checks that are due, and stores when the others will be. */
  async #consider(sources: WatchSource[], ended: Map<string, number>): Promise<void> {
    const { store } = this.#work;
    const times: [string, number | null][] = [];
    for (const record of await store.read((db) => readRecords(db, sources))) {
      const { label } = record.source;
      const now = Date.now();
      const at = this.#rests(record) ? null : loopTime(record, now);
      const putOffMs = ended.get(label) ?? 0;
      const stored = record.scheduledAt ?? Number.POSITIVE_INFINITY;
      if (at === now && putOffMs === 0) this.#start(record);
      else if (stored <= now || (at !== null && at < stored)) times.push([label, at === now ? now + putOffMs : at]);
    }
    if (times.length > 0) await store.writeEach((db) => schedule(db, times));
    await setImmediate();
  }

  #start(record: SourceRecord): void {
    if (this.#jobs) this.#jobs.add(record.source);
    else {
      this.#inHand.add(record.source.label);
      this.#work.checker.check(toChosen(record), this.#terms);
    }
  }

  #end(label: string, putOffMs: number): void {
    this.#inHand.delete(label);
    this.#ended.set(label, putOffMs);
    this.#jobs?.end(label);
    this.#alarm.wake();
  }

  #rests({ source, askedAt }: SourceRecord): boolean {
    return this.#work.restWhenIdle && isIdle(source, askedAt);
  }
}

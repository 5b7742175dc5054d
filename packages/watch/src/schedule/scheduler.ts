import { setTimeout } from "node:timers/promises";
import type { Context } from "../context.ts";
import { digest } from "../digest.ts";
import { toFault } from "../fault.ts";
import type { Run } from "../run.ts";
import { batches } from "../store/batches.ts";
import { markAsked, nextDueAfter, OVERLAP_MS, schedule } from "../store/schedule.ts";
import type { SourceRecord } from "../store/sources.ts";
import { Alarm } from "./alarm.ts";
import { CheckJobs } from "./check-jobs.ts";
import { type CheckRequest, toCheck } from "./checker.ts";
import { DueSources } from "./due-sources.ts";
import { LocalChecks } from "./local-checks.ts";
import { isDue, isIdle, loopTime } from "./next-check.ts";
import { type Review, reviewAll, reviewSince } from "./review.ts";

/** How often it looks for what other processes have done. */
const TICK_MS = 1000;
/** Checks that end within this time of each other cost one look. */
const MIN_TICK_MS = 25;
/** The sources are registered again this often, so that a long run's targets do not count as gone. */
const RENEW_MS = 3_600_000;
const AFTER_FAULT_MS = 30_000;

/** The watcher's loop. It hands out checks as they fall due: to this process, or as jobs to all the workers of a server. */
export class Scheduler {
  readonly #context: Context;
  readonly #run: Run;
  readonly #checks: LocalChecks | CheckJobs;
  readonly #due: DueSources;
  readonly #alarm = new Alarm(MIN_TICK_MS);
  /** The sources whose check could not be made, with the time that must pass before the next try. */
  #putOff = new Map<string, number>();
  /** The reviews under way. Each goes on by a page at each look, so that a long one holds up no check. */
  readonly #reviews = new Map<"all" | "recent", Review>();
  #reviewedUpTo = 0;
  #configuredRevision = -1;
  #renewedAt = 0;
  #lookedAt = 0;
  #tickedAt = 0;
  #hasBegun = false;

  constructor(context: Context, run: Run) {
    this.#context = context;
    this.#run = run;
    const request: CheckRequest = {
      run,
      onlyIf: (record) => !this.#rests(record) && isDue(record.source, record.state),
      onResult: ({ label, outcome }) => this.#end(label, outcome === "busy" || outcome === "skipped" ? TICK_MS : 0),
      onError: (error, label) => {
        this.#report(error);
        this.#end(label, AFTER_FAULT_MS);
      },
    };
    const onError = async (error: unknown) => {
      this.#report(error);
      await setTimeout(AFTER_FAULT_MS, null, { signal: run.ending }).catch(() => {});
      // The jobs that were being offered are lost.
      this.#configuredRevision = -1;
    };
    const { store, list, checker } = context;
    this.#checks = store.server ? new CheckJobs(context, request, onError) : new LocalChecks(checker, request);
    this.#due = new DueSources(store, list, this.#checks);
  }

  /** Goes on until its run ends. */
  async run(): Promise<void> {
    const look = () =>
      this.#look().catch((error: unknown) => {
        // What fell due in the meantime may have been missed.
        this.#configuredRevision = -1;
        throw error;
      });
    if (this.#checks instanceof CheckJobs) void this.#run.track(this.#checks.run());
    while (!this.#run.ending.aborted) {
      const waitMs = await this.#context.store.retrying(look).catch((error: unknown) => {
        this.#report(error);
        return AFTER_FAULT_MS;
      });
      await this.#alarm.sleep(waitMs, this.#run.ending);
    }
  }

  /** Gives how long to wait for the next look. */
  async #look(): Promise<number> {
    const { store, list } = this.#context;
    const startedAt = Date.now();
    const isTick = Math.abs(startedAt - this.#tickedAt) >= TICK_MS;
    if (isTick) await list.update();
    const isClockSetBack = startedAt < this.#lookedAt;
    if (isClockSetBack || list.configuredRevision !== this.#configuredRevision) await this.#restart(startedAt);
    else if (startedAt - this.#renewedAt >= RENEW_MS) await this.#renew(startedAt);
    if (isTick) await this.#tick(startedAt);

    const putOff = this.#putOff;
    this.#putOff = new Map();
    const labels = [...putOff.keys()];
    for (const [name, review] of this.#reviews) {
      const { value, done } = await review.next();
      if (done) this.#reviews.delete(name);
      else labels.push(...value);
    }
    await this.#plan([...new Set(labels)], putOff);
    const now = Date.now();
    this.#lookedAt = now;
    for (const record of await this.#plan(await this.#due.next(now), putOff, "start"))
      if (!this.#run.ending.aborted) this.#checks.add(toCheck(record));

    if (this.#reviews.size > 0 || this.#due.hasMore) return 0;
    const nextDueAt = this.#due.isCaughtUp ? await store.read((db) => nextDueAfter(db, now)) : null;
    return Math.min(nextDueAt ?? Number.POSITIVE_INFINITY, this.#tickedAt + TICK_MS) - Date.now();
  }

  /** Looks at every source again: at the start, after an edit of the configuration or of the clock, and after a fault. */
  async #restart(now: number): Promise<void> {
    const { store, list } = this.#context;
    this.#configuredRevision = list.configuredRevision;
    await this.#renew(now);
    this.#reviews.set("all", reviewAll(store, list));
    // A clock that has been set back leaves times in the future, under any key.
    this.#reviews.set("recent", reviewSince(store, now + 1));
    this.#reviewedUpTo = now;
  }

  /** Workers with the same sources share a queue of checks, and one for each target that they have. */
  async #renew(now: number): Promise<void> {
    const { store, list, registrar, dispatcher } = this.#context;
    this.#renewedAt = now;
    await registrar.renew();
    this.#due.rewind();
    const { server } = store;
    if (!server || !(this.#checks instanceof CheckJobs)) return;
    const open = (name: string) => store.read(() => server.jobs.open(name));
    await dispatcher.share((target) => open(`deliveries-${digest(`${list.key} ${target}`)}`));
    this.#checks.use(await open(`checks-${list.key}`));
  }

  async #tick(now: number): Promise<void> {
    const { store, list, dispatcher } = this.#context;
    this.#tickedAt = now;
    if (!this.#reviews.has("recent")) {
      this.#reviews.set("recent", reviewSince(store, this.#reviewedUpTo - OVERLAP_MS, list.key));
      this.#reviewedUpTo = now;
    }
    await (this.#hasBegun ? dispatcher.adoptOrphans() : dispatcher.begin());
    this.#hasBegun = true;
    dispatcher.wake(this.#run);
    await dispatcher.dropExpired();
  }

  /** Stores when this loop wants to check these sources. With "start", it gives those that are due instead. */
  async #plan(labels: string[], putOff: Map<string, number>, mode?: "start"): Promise<SourceRecord[]> {
    const { store, list, options } = this.#context;
    const records = await list.records(labels.filter((label) => !this.#checks.has(label)));
    const due: SourceRecord[] = [];
    const times: [string, number | null][] = [];
    for (const record of records) {
      const { label } = record.source;
      const now = Date.now();
      const at = this.#rests(record) ? null : loopTime(record.source, record.state, now);
      const putOffMs = putOff.get(label) ?? 0;
      const stored = record.scheduledAt ?? Number.POSITIVE_INFINITY;
      if (at === now && putOffMs === 0 && mode === "start") due.push(record);
      else if (at === now && putOffMs === 0 && stored <= now) continue;
      else if (stored <= now || (at !== null && at < stored)) times.push([label, at === now ? now + putOffMs : at]);
    }
    if (times.length > 0) await store.writeEach((db) => schedule(db, list.key, times));
    // A source that has never been asked for counts its idle time from here.
    const unasked = records.flatMap(({ source, askedAt }) => (options.restWhenIdle && !askedAt ? source.label : []));
    for (const some of batches(unasked)) await store.writeEach((db) => markAsked(db, some));
    return due;
  }

  #end(label: string, putOffMs: number): void {
    if (putOffMs > 0) this.#putOff.set(label, putOffMs);
    this.#checks.end(label);
    this.#alarm.wake();
  }

  #rests({ source, askedAt }: SourceRecord): boolean {
    return (this.#context.options.restWhenIdle ?? false) && isIdle(source, askedAt);
  }

  #report(error: unknown): void {
    this.#context.options.onFault?.(toFault(error), null);
  }
}

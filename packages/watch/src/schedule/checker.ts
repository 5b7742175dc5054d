import type { InTurn } from "../check/articles.ts";
import { type CheckOptions, checkRegistered, notChecked } from "../check/check.ts";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import type { Dispatcher } from "../delivery/dispatcher.ts";
import type { Run } from "../run.ts";
import type { SourceList } from "../sources/source-list.ts";
import type { SourceRecord } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import type { CheckResult, OnProgress, WatcherOptions } from "../types.ts";
import { type Job, Limiter, type RequestJob, type TakeSlot } from "./limiter.ts";

const LEASE_POLL_MS = 100;

/** On what terms checks are wanted, and who hears of them. Many checks share one. */
export interface CheckTerms extends Pick<CheckOptions, "onlyIf" | "unconditional"> {
  run: Run;
  /** If the source is being checked already, wait for that to end instead of leaving it at that. */
  waitsIfBusy?: boolean;
  /** Go ahead of the checks that nobody is waiting for. */
  isUrgent?: boolean;
  onResult(result: CheckResult): void;
  /** A fault of the store. */
  onError(error: unknown, label: string): void;
}

interface CheckJob extends Job {
  source: WatchSource;
  terms: CheckTerms;
}

/** The request for an item's page. */
type PageJob = RequestJob & { terms: CheckTerms };

/** A source to check, and whether its last check hung. */
export interface Chosen {
  source: WatchSource;
  hasHung: boolean;
}

/** What the queue needs of a source's record, which is too large to keep while it waits. */
export function toChosen({ source, state }: SourceRecord): Chosen {
  return { source, hasHung: state.error?.code === "Timeout" };
}

/** The host whose limit a source's checks count against. */
export function hostOf({ origin }: WatchSource): string {
  return URL.parse(origin)?.hostname ?? "";
}

/** What a checker needs of its watcher. */
interface CheckerContext {
  store: Store;
  list: SourceList;
  dispatcher: Dispatcher;
  settings: WatchSettings;
  options: WatcherOptions;
}

/** Runs checks within the limits on concurrency, and has their changes delivered. */
export class Checker {
  readonly #context: CheckerContext;
  readonly #queue: Limiter<CheckJob | PageJob>;

  constructor(context: CheckerContext) {
    this.#context = context;
    const { concurrency, hostConcurrency, defaultLimits = [] } = context.settings;
    this.#queue = new Limiter(
      { running: concurrency, isSoft: defaultLimits.includes("concurrency") },
      { running: hostConcurrency, isSoft: defaultLimits.includes("host-concurrency") },
      (job) => ("request" in job ? job.request() : new Promise<void>((free) => this.#run(job, free).then(free))),
      context.store.server && this.#takeSlot,
    );
  }

  get load(): { waiting: number; hasRoom: boolean } {
    return this.#queue.load;
  }

  /** How many checks and requests wait for a host. */
  waitingFor(host: string): number {
    return this.#queue.waitingFor(host);
  }

  /** Checks a source when its turn comes. */
  check({ source, hasHung }: Chosen, terms: CheckTerms): void {
    const job = { source, terms, hasHung, isUrgent: terms.isUrgent ?? false, canStall: source.kind !== "extractor" };
    this.#queue.add(hostOf(source), job);
  }

  /** Checks these sources, and gives their results in order. */
  checkAll(
    sources: Chosen[],
    terms: Omit<CheckTerms, "onResult" | "onError">,
    onProgress?: OnProgress,
  ): Promise<CheckResult[]> {
    const results = new Map<string, CheckResult>();
    return new Promise((resolve, onError) => {
      const count = (result?: CheckResult) => {
        if (result) results.set(result.label, result);
        onProgress?.(results.size, sources.length);
        if (results.size === sources.length) resolve(sources.flatMap(({ source }) => results.get(source.label) ?? []));
      };
      const shared = { ...terms, onResult: count, onError };
      count();
      for (const chosen of sources) this.check(chosen, shared);
    });
  }

  /** A job that will make no request, or that will meet the store's fault itself, goes on with no slot. */
  readonly #takeSlot: TakeSlot<CheckJob | PageJob> = async ({ terms }, host, first, last) => {
    const { store } = this.#context;
    const none = () => {};
    const take = async () =>
      store.server && host && !terms.run.ending.aborted ? store.server.hosts.take(host, first, last) : none;
    return store.patiently(() => store.read(take)).catch(() => none);
  };

  /** `free` gives the job's place in the queue up. */
  async #run(job: CheckJob, free: () => void): Promise<void> {
    const { source, terms } = job;
    // A check that kept its place while its items' pages wait for theirs could wait for ever.
    const inTurn: InTurn = (host, request) => {
      this.#queue.add(host, { request, terms, isUrgent: true, hasHung: false, canStall: true });
      free();
    };
    try {
      const result = await terms.run.track(this.#checkNow(source.label, terms, inTurn));
      if (result.outcome !== "busy" || !terms.waitsIfBusy) terms.onResult(result);
      else setTimeout(() => this.check(job, terms), LEASE_POLL_MS);
    } catch (error) {
      terms.onError(error, source.label);
    }
  }

  async #checkNow(label: string, { run, onlyIf, unconditional }: CheckTerms, inTurn: InTurn): Promise<CheckResult> {
    const { store, list, dispatcher, settings, options } = this.#context;
    // It may have been edited or removed while it waited.
    const source = list.get(label);
    if (!source) return notChecked(label, "skipped");
    const how = { onlyIf, unconditional, inTurn, backfill: options.backfill, signal: run.ending };
    const result = await checkRegistered(store, source, settings, dispatcher.names, how);
    if (result.outcome !== "skipped" && result.outcome !== "busy") options.onCheck?.(result);
    if (result.announced > 0) dispatcher.wake(run);
    return result;
  }
}

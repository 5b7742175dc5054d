import type { WatchSource } from "./config/types.ts";
import { isDue, isIdle, nextCheckAt } from "./schedule.ts";
import type { Standing } from "./store/store.ts";

/** Each wait is up to this much longer, so that sources that began together drift apart. */
const JITTER = 0.1;
/** The store is read again this often, for other processes and requests change it too. */
const REVIEW_MS = 30_000;
/** How often changes are looked for that failed, or that another process has found. */
const TICK_MS = 1000;

/** What the loop drives. */
interface LoopWork {
  sources: readonly WatchSource[];
  restWhenIdle: boolean;
  records(sources: readonly WatchSource[]): Standing[];
  check(source: WatchSource, onlyIf: (standing: Standing) => boolean): Promise<unknown>;
  /** Called at every tick; `isReview` at the first and then now and again. */
  onTick(isReview: boolean): void;
  onError(error: unknown): void;
}

/** Decides when each source is checked. The store has the last word: this only keeps when to ask it. */
export class Loop {
  readonly #work: LoopWork;
  /** When to look at each source that is not being checked. */
  readonly #waiting = new Map<WatchSource, number>();
  #timer: NodeJS.Timeout | undefined;
  #reviewAt = 0;
  #isStopped = false;

  constructor(work: LoopWork) {
    this.#work = work;
    for (const source of work.sources) this.#waiting.set(source, 0);
    this.#timer = setTimeout(() => this.#tick());
  }

  /** Has a source looked at again soon, since it has been asked for or checked from outside. */
  wake(source: WatchSource): void {
    if (this.#waiting.has(source)) this.#waiting.set(source, 0);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  #tick(): void {
    const now = Date.now();
    const isReview = Math.abs(now - this.#reviewAt) >= REVIEW_MS;
    let next = now + TICK_MS;
    try {
      this.#work.onTick(isReview);
      const sources: WatchSource[] = [];
      for (const [source, at] of this.#waiting) if (at <= now || isReview) sources.push(source);
      for (const record of sources.length > 0 ? this.#work.records(sources) : []) this.#consider(record, now);
      if (isReview) this.#reviewAt = now;
      for (const at of this.#waiting.values()) next = Math.min(next, at);
    } catch (error) {
      this.#work.onError(error);
      next = now + REVIEW_MS;
    }
    if (!this.#isStopped) this.#timer = setTimeout(() => this.#tick(), next - now);
  }

  #rests({ source, askedAt }: Standing): boolean {
    return this.#work.restWhenIdle && isIdle(source, askedAt);
  }

  readonly #isWanted = (standing: Standing) => !this.#rests(standing) && isDue(standing.source, standing.state);

  #consider(standing: Standing, now: number): void {
    const { source, state } = standing;
    // The moment of the last check is as good as a random number, and gives the same wait at every look.
    const stretch = 1 + (JITTER * (Math.imul(state.checkedAt ?? 0, 0x9e3779b1) >>> 0)) / 2 ** 32;
    const at = this.#rests(standing) ? null : nextCheckAt(source, state, now, stretch);
    if (at !== now) {
      this.#waiting.set(source, at ?? Number.POSITIVE_INFINITY);
      return;
    }
    this.#waiting.delete(source);
    this.#work.check(source, this.#isWanted).then(
      () => this.#waiting.set(source, 0),
      (error) => {
        this.#waiting.set(source, Date.now() + REVIEW_MS);
        this.#work.onError(error);
      },
    );
  }
}

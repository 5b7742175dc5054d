import { setMaxListeners } from "node:events";

/** How long a delivery in hand may still take. One that is given up may have arrived, and is then made twice. */
const GRACE_MS = 2000;

/** The work that a watcher does up to a stop. */
export class Run {
  readonly #ending = new AbortController();
  readonly #ended = new AbortController();
  readonly #work = new Set<Promise<unknown>>();
  /** Checks are given up, and nothing more is begun. */
  readonly ending = this.#ending.signal;
  /** Deliveries are given up too. */
  readonly ended = this.#ended.signal;

  constructor() {
    setMaxListeners(0, this.ending, this.ended);
  }

  /** Makes {@link Run.end} wait for some work. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    const forget = () => this.#work.delete(work);
    this.#work.add(work);
    work.then(forget, forget);
    return work;
  }

  async end(): Promise<void> {
    this.#ending.abort();
    const timer = setTimeout(() => this.#ended.abort(), GRACE_MS);
    while (this.#work.size > 0) await Promise.allSettled(this.#work);
    clearTimeout(timer);
  }
}

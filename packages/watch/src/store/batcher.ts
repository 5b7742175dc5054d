import { setImmediate, setTimeout } from "node:timers/promises";

const MAX_INPUTS = 100;

interface Waiting<Input, Output> {
  input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/** Joins calls into batches, which run one at a time. A statement costs nearly the same for ten rows as for one. */
export class Batcher<Input, Output> {
  readonly #run: (inputs: Input[]) => Promise<Output[]>;
  readonly #gapMs: number;
  readonly #waiting: Waiting<Input, Output>[] = [];
  #isRunning = false;
  #startedAt = Number.NEGATIVE_INFINITY;

  /** `run` gives an output for each input. Batches start at least `gapMs` apart, so a lone call does not wait. */
  constructor(run: (inputs: Input[]) => Promise<Output[]>, gapMs: number) {
    this.#run = run;
    this.#gapMs = gapMs;
  }

  add(input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ input, resolve, reject });
      if (!this.#isRunning) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      const waitMs = this.#startedAt + this.#gapMs - performance.now();
      await (waitMs >= 1 && this.#waiting.length < MAX_INPUTS ? setTimeout(waitMs) : setImmediate());
      this.#startedAt = performance.now();
      const batch = this.#waiting.splice(0, MAX_INPUTS);
      try {
        const outputs = await this.#run(batch.map(({ input }) => input));
        for (const [index, { resolve }] of batch.entries()) resolve(outputs[index] as Output);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#isRunning = false;
  }
}

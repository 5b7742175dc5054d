/** A sleep that can be cut short. Calls to wake it that come close together cost one waking. */
export class Alarm {
  readonly #leastMs: number;
  #shorten: (() => void) | undefined;
  #isWoken = false;

  constructor(leastMs: number) {
    this.#leastMs = leastMs;
  }

  /** Ends the sleep soon, or else the next one. */
  wake(): void {
    if (!this.#isWoken) this.#shorten?.();
    this.#isWoken = true;
  }

  async sleep(ms: number, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    await new Promise<void>((resolve) => {
      const end = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", end);
        resolve();
      };
      let timer = setTimeout(end, Math.max(this.#isWoken ? 0 : ms, this.#leastMs));
      signal.addEventListener("abort", end);
      this.#shorten = () => {
        clearTimeout(timer);
        timer = setTimeout(end, this.#leastMs);
      };
    });
    [this.#shorten, this.#isWoken] = [undefined, false];
  }
}

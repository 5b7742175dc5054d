import { standard } from "../output.ts";

const ERASE_LINE = "\r\x1b[K";
const REDRAW_MS = 100;

/** A line on standard error that is written over, if that is a terminal. */
export class ProgressLine {
  #shownAt: number | null = null;

  show(text: string): void {
    const now = performance.now();
    if (!process.stderr.isTTY || (this.#shownAt !== null && now - this.#shownAt < REDRAW_MS)) return;
    this.#shownAt = now;
    standard("stderr").write(ERASE_LINE + text);
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.#shownAt !== null) standard("stderr").write(ERASE_LINE);
    this.#shownAt = null;
  }
}

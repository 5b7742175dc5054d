import { cut } from "./characters.ts";
import { Pieces } from "./pieces.ts";

/** The input with edits, made from left to right. What lies between two edits is copied as one slice. */
export class Output {
  readonly #written = new Pieces();
  #copied = 0;
  readonly #html: string;

  constructor(html: string) {
    this.#html = html;
  }

  /** Puts `text` in the place of the input from `start` to `end`. */
  replace(start: number, end: number, text: string): void {
    this.#written.add(cut(this.#html, this.#copied, start) + text);
    this.#copied = end;
  }

  /** The edited input, with `closing` after it, trimmed. */
  finish(closing: string): string {
    return (this.#written.take() + this.#html.slice(this.#copied) + closing).trim();
  }
}

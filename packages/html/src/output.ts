import { cut, trim } from "./characters.ts";
import { Pieces } from "./pieces.ts";

/** The input with edits, made from left to right. What lies between two edits is copied as one slice. */
export class Output {
  readonly #written = new Pieces();
  #copied = 0;
  #isBlank = true;
  readonly #html: string;

  constructor(html: string) {
    this.#html = html;
  }

  /** Puts `text` in the place of the input from `start` to `end`. */
  replace(start: number, end: number, text: string): void {
    const piece = cut(this.#html, this.#copied, start) + text;
    this.#copied = end;
    if (!this.#isBlank) this.#written.add(piece);
    else {
      const first = piece.trimStart();
      this.#isBlank = first === "";
      this.#written.add(first);
    }
  }

  /** The edited input, with `closing` after it, trimmed. Only its ends are, since trimming the whole would copy it. */
  finish(closing: string): string {
    const rest = this.#html.slice(this.#copied);
    if (this.#isBlank) return trim(rest + closing);
    const last = closing === "" ? rest.trimEnd() : rest + closing;
    return last === "" ? this.#written.take().trimEnd() : this.#written.take() + last;
  }
}

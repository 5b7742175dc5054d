import { cut, trim } from "./characters.ts";
import { Pieces } from "./pieces.ts";

/** The input with edits, made from left to right. What lies between two edits is copied as one slice. */
export class Output {
  readonly #written = new Pieces();
  /** The last piece, which is held back so that it can be trimmed alone. */
  #last = "";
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
    if (piece === "") return;
    this.#written.add(this.#last);
    this.#last = this.#isBlank ? piece.trimStart() : piece;
    this.#isBlank &&= this.#last === "";
  }

  /** The edited input, with `closing` after it, trimmed. Only its ends are, since trimming the whole would copy it. */
  finish(closing: string): string {
    const rest = this.#html.slice(this.#copied);
    if (this.#isBlank) return trim(rest + closing);
    const ending = closing === "" ? rest.trimEnd() : rest + closing;
    const last = ending === "" ? this.#last.trimEnd() : this.#last + ending;
    return last === "" ? this.#written.take().trimEnd() : this.#written.take() + last;
  }
}

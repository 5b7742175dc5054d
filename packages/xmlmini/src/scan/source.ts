import { textIn } from "../bytes/utf8.ts";
import { normalize } from "./normalize.ts";
import { advance, FIRST_POSITION, type Position } from "./position.ts";
import type { References } from "./references.ts";

const STEP = 2048;

/** The stretch of a document that is in memory, as well-formed UTF-8. Elements keep offsets into it. */
export class Source {
  readonly references: References;
  readonly bytes: Uint8Array;
  /** How much of the document came before. */
  readonly offset: number;
  /** Whether a character that XML forbids has been met in it. */
  hasControls = false;
  /** Where every step so far starts, so that no place is counted from the beginning again. */
  readonly #steps: Position[];

  constructor(references: References, bytes: Uint8Array, offset = 0, start = FIRST_POSITION) {
    this.references = references;
    this.bytes = bytes;
    this.offset = offset;
    this.#steps = [start];
  }

  /** A part as it is written, but with line ends in one form and no forbidden characters. */
  markup(start: number, end: number): string {
    return normalize(textIn(this.bytes, start, end), this.hasControls);
  }

  locate(index: number): Position {
    const steps = this.#steps;
    const step = Math.floor(index / STEP);
    for (let last = steps.length - 1; last < step; last++) {
      steps.push(advance(steps[last] as Position, this.bytes, last * STEP, (last + 1) * STEP));
    }
    return advance(steps[step] as Position, this.bytes, step * STEP, index);
  }
}

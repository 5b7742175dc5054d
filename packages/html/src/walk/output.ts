import { input, safeHtml } from "./buffers.ts";

/** A native copy is far quicker by the byte, but takes as long to start as this many take in a loop. */
const SHORT_COPY = 128;

/** Writes the input with edits, made from left to right. */
export class Output {
  /** The input has been written, or left out, up to here. */
  copied = 0;

  /** Puts `text` in the place of the input from `start` to `end`. */
  replace(start: number, end: number, text: string): void {
    this.copyTo(start);
    if (text !== "") safeHtml.add(text);
    this.copied = end;
  }

  /** Writes the input as it is, up to `end`. */
  copyTo(end: number): void {
    const { copied } = this;
    const shift = safeHtml.length - copied;
    if (end <= copied) return;
    if (end - copied > SHORT_COPY) safeHtml.bytes.set(input.part(copied, end), copied + shift);
    else
      for (let at = copied; at < end; at += 4)
        safeHtml.words.setInt32(at + shift, input.words.getInt32(at, true), true);
    safeHtml.length = end + shift;
    this.copied = end;
  }
}

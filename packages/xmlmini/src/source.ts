import type { Names } from "./names.ts";
import type { References } from "./references.ts";

/** A line and a column, both counted from 1. */
export interface Position {
  line: number;
  column: number;
}

/** What all the elements of a document share. */
interface XmlDocument {
  names: Names;
  references: References;
  /** Is told the name in each query for children, while someone wants to know which are asked for. */
  onQuery: ((name: string) => void) | null;
}

/** The stretch of a document that is in memory. Elements keep offsets into it. */
export class Source {
  readonly document: XmlDocument;
  readonly text: string;
  /** How much of the document came before. */
  readonly offset: number;
  /** Whether it holds a character that XML forbids. */
  hasControls = false;
  #start: Position;

  constructor(document: XmlDocument, text = "", offset = 0, start: Position = { line: 1, column: 1 }) {
    this.document = document;
    this.text = text;
    this.offset = offset;
    this.#start = start;
  }

  /** The stretch that starts at `index` and goes on into `chunks`. */
  continuedFrom(index: number, chunks: readonly string[]): Source {
    // `join` gives a flat string, which is quicker to scan than the result of `+`.
    const text = [this.text.slice(index), ...chunks].filter((piece) => piece !== "").join("");
    return new Source(this.document, text, this.offset + index, this.locate(index));
  }

  locate(index: number): Position {
    return locate(this.text, index, this.#start);
  }
}

/** Works out where `index` is in a text that begins at `start`. */
export function locate(text: string, index: number, start: Position = { line: 1, column: 1 }): Position {
  const before = text.slice(0, index);
  let { line } = start;
  let lineStart = 1 - start.column;
  for (const lineEnd of "\n\r") {
    for (let at = before.indexOf(lineEnd); at >= 0; at = before.indexOf(lineEnd, at + 1)) {
      if (lineEnd === "\r" && text[at + 1] === "\n") continue;
      line++;
      lineStart = Math.max(lineStart, at + 1);
    }
  }
  return { line, column: index - lineStart + 1 };
}

import { codeAt, find } from "./characters.ts";
import { type Element, elementNamed, extendKey } from "./elements.ts";

const SLASH = 47;
const EQUALS = 61;
const GREATER = 62;

/** Reads tags as the HTML tokenizer does, from input whose only controls are white space. Holds the last one read. */
export class Tag {
  element: Element | undefined;
  /** Whether its name and those of its attributes were written in lower case. */
  lowerCase = true;
  nameStart = 0;
  nameEnd = 0;
  selfClosing = false;
  /** Four offsets for each attribute: the start and end of its name, then of its value without quotes. */
  spans: number[] = [];
  /** How much of `spans` belongs to this tag. */
  size = 0;
  readonly html: string;
  private readonly length: number;

  constructor(html: string) {
    this.html = html;
    this.length = html.length;
  }

  /** Reads the tag whose name starts at `start`. Returns the offset after it, or 0 if the input ends first. */
  read(start: number): number {
    const { html, spans, length } = this;
    let at = start;
    let code = 0;
    let key = 0;
    let lowerCase = true;
    for (; at < length; at++) {
      code = codeAt(html, at);
      if (code === GREATER || code <= 32 || code === SLASH) break;
      if (code < 91 && code > 64) lowerCase = false;
      key = extendKey(key, code);
    }
    this.nameStart = start;
    this.nameEnd = at;
    this.element = elementNamed(key > 0 ? key : this.name());

    let size = 0;
    let slash = 0;
    while (at < length) {
      code = codeAt(html, at++);
      if (code === GREATER) {
        this.size = size;
        this.lowerCase = lowerCase;
        this.selfClosing = slash === at - 1;
        return at;
      }
      if (code === SLASH) slash = at;
      else if (code > 32) {
        spans[size++] = at - 1;
        if (code < 91 && code > 64) lowerCase = false;
        for (; at < length; at++) {
          code = codeAt(html, at);
          if (code > 90) continue;
          if (code === EQUALS || code === GREATER || code <= 32 || code === SLASH) break;
          if (code > 64) lowerCase = false;
        }
        spans[size++] = at;
        let valueStart = at;
        let valueEnd = at;
        while (code <= 32) code = codeAt(html, ++at);
        if (code === EQUALS) {
          do code = codeAt(html, ++at);
          while (code <= 32);
          if (code === 34 || code === 39) {
            valueStart = at + 1;
            valueEnd = find(html, code === 34 ? '"' : "'", valueStart);
            if (valueEnd < 0) return 0;
            at = valueEnd + 1;
          } else {
            valueStart = at;
            while (code > 32 && code !== GREATER) code = codeAt(html, ++at);
            valueEnd = at;
          }
        }
        spans[size++] = valueStart;
        spans[size++] = valueEnd;
      }
    }
    return 0;
  }

  /** Its name in lower case. */
  name(): string {
    return this.html.slice(this.nameStart, this.nameEnd).toLowerCase();
  }

  /** The value of the first attribute with this name, as written. */
  attribute(name: string): string | undefined {
    const { html, spans } = this;
    for (let i = 0; i < this.size; i += 4) {
      const start = spans[i] as number;
      const end = spans[i + 1] as number;
      if (end - start === name.length && html.slice(start, end).toLowerCase() === name) {
        return html.slice(spans[i + 2], spans[i + 3]);
      }
    }
  }
}

/** The offset after the comment, doctype or other non-tag that starts at `start`. */
export function commentEnd(html: string, start: number): number {
  // `<!-->` and `<!--->` are whole comments, but `<!--!>` is not.
  const close = html.startsWith("<!--", start) ? /--(?:(?<!<!---?)!)?>/g : />/g;
  close.lastIndex = start + 2;
  return close.test(html) ? close.lastIndex : html.length;
}

/** The offset of the end tag of an element whose content, from `start`, is not markup. */
export function rawTextEnd(html: string, name: string, start: number): number {
  if (name === "plaintext") return html.length;
  const marks = new RegExp(`</?${name}[\\0- />]|<!(?=--)|-->`, "gi");
  marks.lastIndex = start;
  let commented = false;
  let nested = 0;
  for (let mark = marks.exec(html); mark; mark = marks.exec(html)) {
    const kind = mark[0][1];
    if (kind === "/") {
      if (!nested--) return mark.index;
    } else if (name === "template") {
      if (kind !== "!" && kind !== "-") nested++;
    } else if (name === "script") {
      // In a script, `<!-- <script>` hides the next end tag, until `-->`.
      if (kind === "!") commented = true;
      else if (kind === "-") [commented, nested] = [false, 0];
      else if (commented) nested = 1;
    }
  }
  return html.length;
}

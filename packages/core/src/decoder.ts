import { FeedError } from "@moonfeed/model";
import type { Settings } from "./options.ts";
import { quote } from "./quote.ts";

/** How far into a document its declaration is looked for. */
const HEAD_SIZE = 1024;
/** The declared encoding, or the start of the feed itself, after which no declaration counts. */
const DECLARATION_OR_ROOT =
  /<\?xml\s[^<>]*?encoding\s*=\s*["']?\s*([^\s"'?<>]+)[^<>]*>|^\s*(?:\{|<\?xml\s[^>]*>\s*<!)|<(?:[\w.-]+:)?(?:rss|feed|rdf|entry|opml)[\s>]/i;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;
const NO_BYTES = new Uint8Array(0);

/** The start of a document in hexadecimal, for each encoding that can be told from it (XML 1.0, appendix F). */
const BYTE_ORDER_MARKS = {
  "utf-32": /^(fffe0000|0000feff)/,
  "utf-8": /^efbbbf/,
  "utf-16le": /^fffe/,
  "utf-16be": /^feff/,
};
const WIDE_DECLARATIONS = { "utf-16le": /^3c00..00/, "utf-16be": /^003c00/ };

/** Turns a document's bytes into text, chunk by chunk, by the first label that it has. It never guesses. */
export class Decoder {
  /** What was wrong with the last chunk, and where in its text. Only the first misfit of a document is given. */
  fault: { message: string; index: number } | null = null;
  #settings: Pick<Settings, "encoding" | "contentType">;
  #decoder: TextDecoder | null = null;
  /** Tells bytes that do not fit from a U+FFFD that the publisher really wrote. */
  #checker: TextDecoder | null = null;
  #hasMisfit = false;
  #label = "";
  #held: Uint8Array = NO_BYTES;

  constructor(settings: Pick<Settings, "encoding" | "contentType">) {
    this.#settings = settings;
  }

  /** The name of the encoding, once a chunk has shown it. */
  get encoding(): string | null {
    return this.#decoder?.encoding ?? null;
  }

  /** The text of the next chunk. A byte order mark is left in. */
  decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = this.#held.length === 0 ? chunk : concatenate(this.#held, chunk);
    this.fault = null;
    this.#decoder ??= this.#choose(bytes, isLast);
    const decoder = this.#decoder;
    // A streaming decoder is several times slower on UTF-8, so a cut character is held back here instead.
    const isUtf8 = decoder?.encoding === "utf-8";
    const end = decoder === null ? 0 : isUtf8 && !isLast ? endOfWholeCharacters(bytes) : bytes.length;
    this.#held = end === bytes.length ? NO_BYTES : new Uint8Array(bytes.subarray(end));
    if (decoder === null) return "";
    bytes = bytes.subarray(0, end);

    // Node 20 gets windows-1252 right only when streaming.
    const run = (by: TextDecoder) =>
      isUtf8 ? by.decode(bytes) : by.decode(bytes, { stream: true }) + (isLast ? by.decode() : "");
    const text = run(decoder);
    const index = this.#hasMisfit ? -1 : text.indexOf("\ufffd");
    if (index < 0 && (isUtf8 || this.#hasMisfit)) return text;
    try {
      this.#checker ??= new TextDecoder(decoder.encoding, { fatal: true });
      run(this.#checker);
    } catch {
      this.#hasMisfit = true;
      const message = `Some bytes are not valid ${this.#label}. If the feed is in another encoding, name it with the "encoding" option`;
      this.fault ??= { message, index: Math.max(index, 0) };
    }
    return text;
  }

  /** Returns `null` while too little has arrived to tell. */
  #choose(bytes: Uint8Array, isLast: boolean): TextDecoder | null {
    const { encoding, contentType } = this.#settings;
    if (encoding !== null) return this.#open(encoding) ?? refuse(encoding);
    // Most declarations are short, and reading the whole head would be much of a small feed's time.
    const declaration = findDeclaration(bytes, 80) ?? findDeclaration(bytes, HEAD_SIZE);
    if (declaration === null && bytes.length < HEAD_SIZE && !isLast) return null;
    const mark = matchStart(bytes, BYTE_ORDER_MARKS);
    if (mark !== undefined) return this.#open(mark) ?? refuse(mark);

    // A declaration that was readable as ASCII is not in UTF-16, whatever it says.
    const declared = declaration?.[1]?.replace(/^(utf-?(16|32)|ucs-?[24]|unicode).*/i, "UTF-8");
    for (const label of [contentType?.match(CHARSET)?.[1], declared ?? matchStart(bytes, WIDE_DECLARATIONS)]) {
      const decoder = label === undefined ? undefined : this.#open(label);
      if (decoder) return decoder;
      if (label)
        this.fault ??= { message: `${unknown(label)}. Name the right one with the "encoding" option`, index: 0 };
    }
    return this.#open("UTF-8");
  }

  #open(label: string): TextDecoder | null {
    this.#label = label;
    try {
      return new TextDecoder(label, { ignoreBOM: true });
    } catch {
      return null;
    }
  }
}

function findDeclaration(bytes: Uint8Array, length: number): RegExpExecArray | null {
  return DECLARATION_OR_ROOT.exec(Reflect.apply(String.fromCharCode, null, bytes.subarray(0, length)));
}

function matchStart(bytes: Uint8Array, patterns: Record<string, RegExp>): string | undefined {
  if (bytes[0] === 0x3c && bytes[1] !== 0) return undefined;
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return Object.keys(patterns).find((label) => patterns[label]?.test(start));
}

/** Leaves out a last multi-byte character, which may go on in the next chunk. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  for (let index = bytes.length - 1; index >= Math.max(0, bytes.length - 3); index--) {
    const byte = bytes[index] as number;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return index;
  }
  return bytes.length;
}

function concatenate(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function unknown(label: string): string {
  return `The encoding ${quote(label)} is not supported`;
}

function refuse(label: string): never {
  throw new FeedError("InvalidEncoding", unknown(label));
}

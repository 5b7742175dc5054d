import { standsAt } from "@moonfeed/xmlmini/internal";
import { quote } from "../quote.ts";
import { decoderClassFor } from "./text-decoder.ts";

/** How far into a document its declaration is looked for. */
const HEAD_SIZE = 1024;
/** The declared encoding, or the start of the feed itself, after which no declaration counts. */
const DECLARATION_OR_ROOT =
  /<\?xml\s[^<>]*?encoding\s*=\s*["']?\s*([^\s"'?<>]+)[^<>]*>|^\s*(?:\{|<\?xml\s[^>]*>\s*<!)|<(?:[\w.-]+:)?(?:rss|feed|rdf|entry|opml)[\s>]/i;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;
/** What servers add when nobody has chosen a charset. The spellings are IANA's and Java's. */
const SERVER_DEFAULT = /^((iso[-_]?)?8859[-_]?1(:1987)?|(csiso)?latin[-_]?1|l1|iso-ir-100|(cp|ibm)819)$/i;
const WIDE = /^(utf-?(16|32)|ucs-?[24]|unicode)/i;

/** The start of a document in hexadecimal, for each encoding that can be told from it (XML 1.0, appendix F). */
const BYTE_ORDER_MARKS = {
  "utf-32": /^(fffe0000|0000feff)/,
  "UTF-8": /^efbbbf/,
  "UTF-16LE": /^fffe/,
  "UTF-16BE": /^feff/,
};
const WIDE_DECLARATIONS = { "UTF-16LE": /^3c00..00/, "UTF-16BE": /^003c00/ };

const USUAL_LABELS = /* @__PURE__ */ ["UTF-8", "utf-8"].map(
  (name) => ({ name, source: "XML declaration", declaration: `<?xml version="1.0" encoding="${name}"?>` }) as const,
);
const UTF_8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** The name of an encoding, and what gave it. */
export interface Label {
  name: string;
  source: "byte order mark" | "Content-Type header" | "XML declaration";
}

/** A document's labels, the strongest first. `null` while too little has arrived to tell. */
export function findLabels(bytes: Uint8Array, contentType: string | null, isLast: boolean): Label[] | null {
  const charset = contentType?.match(CHARSET)?.[1];
  // Most feeds are plainly UTF-8, and reading the whole head would be much of a small one's time.
  const usual = charset ? undefined : USUAL_LABELS.find(({ declaration }) => standsAt(bytes, declaration, 0));
  if (usual !== undefined) return [usual];
  const declaration = findDeclaration(bytes, 80) ?? findDeclaration(bytes, HEAD_SIZE);
  if (declaration === null && bytes.length < HEAD_SIZE && !isLast) return null;
  const mark = matchStart(bytes, BYTE_ORDER_MARKS);
  const wide = matchStart(bytes, WIDE_DECLARATIONS);
  let declared = wide ?? declaration?.[1];
  // Only the bytes tell the byte order, and a declaration that was readable as ASCII is not in UTF-16.
  if (declared && WIDE.test(declared)) declared = wide ?? mark ?? "UTF-8";

  const labels: Label[] = [];
  if (mark) labels.push({ name: mark, source: "byte order mark" });
  if (charset && !(SERVER_DEFAULT.test(charset) && (mark || (declared && openDecoder(declared))))) {
    labels.push({ name: charset, source: "Content-Type header" });
  }
  if (declared) labels.push({ name: declared, source: "XML declaration" });
  return labels;
}

/** A decoder that leaves a byte order mark in, or `null` for an unknown name. */
export function openDecoder(name: string): TextDecoder | null {
  // UTF-8 is never decoded as a stream, so one decoder serves all documents.
  if (/^utf-8$/i.test(name)) return UTF_8;
  const Class = decoderClassFor(name);
  try {
    return new Class(name, { ignoreBOM: true });
  } catch {
    return null;
  }
}

/** Whether a label is a name of this encoding. */
export function isNameOf(encoding: string, { name }: Label): boolean {
  // Plain "UTF-16" leaves the byte order open, and GBK is read as GB18030.
  if (/^utf-16$/i.test(name)) return encoding.startsWith("utf-16");
  const other = name.toLowerCase() === encoding ? encoding : openDecoder(name)?.encoding;
  return other === encoding || (encoding.startsWith("gb") && other?.startsWith("gb") === true);
}

/** The warning that a document was read by one label against other evidence. */
export function describeConflict({ name, source }: Label, evidence: string): string {
  return `The ${source} says ${quote(name)}, which was used, but ${evidence}. If the text is garbled, name the right encoding with the "encoding" option`;
}

function findDeclaration(bytes: Uint8Array, length: number): RegExpExecArray | null {
  const head: string = Reflect.apply(String.fromCharCode, null, bytes.subarray(0, length));
  // Without its zero bytes, a declaration in UTF-16 is ASCII.
  return DECLARATION_OR_ROOT.exec(head.replaceAll("\0", ""));
}

function matchStart(bytes: Uint8Array, patterns: Record<string, RegExp>): string | undefined {
  if ((bytes[0] as number) < 0x80 && bytes[0] !== 0 && bytes[1] !== 0) return undefined;
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return Object.keys(patterns).find((label) => patterns[label]?.test(start));
}

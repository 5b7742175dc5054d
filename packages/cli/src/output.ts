import { writeSync } from "node:fs";
import { newTextDecoder } from "@moonfeed/core/internal";
import { toSafeJson, toSafeLine, toSafeText } from "./escape.ts";

/** How a write fails once the reader has gone, on a pipe and on a socket. */
const READER_GONE = ["EPIPE", "ECONNRESET"];
const ITEMS_PER_WRITE = 100;
/** So many bytes fit in any pipe, so writing them does not wait for a reader. */
const SHORT = 4096;

/** Windows' console shows text rightly only through Node's stream. */
let mayWriteDirectly = process.platform !== "win32";

function ignore(): void {}

/** A standard stream, ready to be written to. Node takes milliseconds to set one up, so it is left until it is needed. */
export function standard(name: "stdout" | "stderr"): NodeJS.WriteStream {
  const stream = process[name];
  // A failed write reaches its callback. Without a listener it would also end the process with a stack trace.
  return stream.listenerCount("error", ignore) > 0 ? stream : stream.on("error", ignore);
}

/** Prints lines of text. */
export async function printLines(lines: string[]): Promise<void> {
  await write(lines.map((line) => `${toSafeLine(line)}\n`).join(""));
}

/** Prints a value as JSON, on one line unless indented. Gives `false` if nobody is reading any more. */
export function printJson(value: unknown, indent = 0): Promise<boolean> {
  return write(`${toSafeJson(value, indent)}\n`);
}

/** Prints a feed as JSON indented by two, a few items at a time: the whole may be more than one string can hold. */
export async function printFeedJson(feed: { items: unknown[] }): Promise<void> {
  const { items } = feed;
  const opening = '\n  "items": [';
  const closing = "\n  ]";
  const outline = toSafeJson({ ...feed, items: [] }, 2);
  // Only the top-level key is indented by exactly two, and no string holds a raw line break.
  const gap = outline.indexOf(opening) + opening.length;
  await write(outline.slice(0, gap));
  for (let start = 0; start < items.length; start += ITEMS_PER_WRITE) {
    const batch = toSafeJson({ items: items.slice(start, start + ITEMS_PER_WRITE) }, 2);
    const entries = batch.slice(`{${opening}`.length, -`${closing}\n}`.length);
    if (!(await write(start === 0 ? entries : `,${entries}`))) return;
  }
  await write(`${items.length > 0 ? "\n  " : ""}${outline.slice(gap)}\n`);
}

/** Prints a document exactly, but that a terminal is shown its control characters and never sent them. */
export async function printDocument(document: string | Uint8Array, encoding?: string): Promise<void> {
  if (!process.stdout.isTTY) await write(document);
  else await write(toSafeText(typeof document === "string" ? document : newTextDecoder(encoding).decode(document)));
}

/** Prints one line for the user on standard error. */
export function printNotice(text: string): void {
  standard("stderr").write(`moonfeed: ${toSafeLine(text)}\n`);
}

/** Prints lines for the user on standard error, beside data on standard output. */
export function printReport(lines: string[]): void {
  standard("stderr").write(lines.map((line) => `${toSafeLine(line)}\n`).join(""));
}

/** Settles when the system has taken the text, so a slow reader slows the command and nothing piles up in memory. */
function write(text: string | Uint8Array): Promise<boolean> {
  const rest = mayWriteDirectly && Buffer.byteLength(text) <= SHORT ? writeDirectly(text) : text;
  mayWriteDirectly = false;
  if (rest.length === 0) return Promise.resolve(true);
  return new Promise((resolve, reject) => {
    standard("stdout").write(rest, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (READER_GONE.includes(error.code ?? "")) resolve(false);
      else reject(error);
    });
  });
}

/** Many commands print once and briefly, which needs no stream. Gives what is left, which after a failure is all. */
function writeDirectly(text: string | Uint8Array): Uint8Array {
  const bytes = Buffer.from(text);
  try {
    return bytes.subarray(writeSync(1, bytes));
  } catch {
    return bytes;
  }
}

import type { Diagnostic, DiagnosticCode, Feed } from "@moonfeed/model";
import { counted } from "./counted.ts";
import { type ReadFlags, toParseOptions } from "./flags.ts";
import { type Input, parserOf } from "./input.ts";
import type { MemoryBudget } from "./memory.ts";
import { printNotice } from "./output.ts";

/** How many diagnostics the reader lists at most. */
export const MAX_DIAGNOSTICS = 100;

/** Faults where the reader had to change or drop what was written, unlike a missing element, say. */
export const REPAIRS: DiagnosticCode[] = ["InvalidXml", "InvalidEncoding", "InvalidJson", "InvalidType"];

/** Parses a whole input, and tells the user if it needed repair. */
export async function readFeed(input: Input, flags: ReadFlags, budget?: MemoryBudget): Promise<Feed> {
  const parse = await parserOf(input, flags.limit, budget);
  const feed = parse(toParseOptions(flags));
  noteRepairs(input, feed.diagnostics, flags);
  return feed;
}

/** Says in one line on standard error that an input was repaired, if it was, and tells of a doubtful encoding. */
export function noteRepairs(input: Input, diagnostics: Diagnostic[], { strict }: ReadFlags): void {
  const { name } = input;
  noteConflicts(input, diagnostics);
  const repairs = diagnostics.filter(({ code }) => REPAIRS.includes(code));
  const [first] = repairs;
  const isCapped = diagnostics.length >= MAX_DIAGNOSTICS;
  const advice = 'see "moonfeed validate"';
  if (first) {
    const count = `${isCapped ? "at least " : ""}${counted(repairs.length, "fault")}`;
    const place = first.line === null ? "" : ` at line ${first.line}`;
    printNotice(`${name}: repaired ${count} (${advice}), first ${first.code}${place}: ${first.message}`);
  } else if (isCapped && !strict) {
    printNotice(`${name}: may have been repaired: it has more faults than the ${MAX_DIAGNOSTICS} listed (${advice})`);
  }
}

/** Says on standard error what speaks against the encoding that an input was read in. */
export function noteConflicts({ name }: Input, diagnostics: Diagnostic[]): void {
  for (const { code, message } of diagnostics) {
    if (code === "EncodingConflict") printNotice(`${name}: ${message.replace('the "encoding" option', "--encoding")}`);
  }
}

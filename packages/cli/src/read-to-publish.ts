import { readForWriting } from "@moonfeed/edit/internal";
import type { DiagnosticCode, Feed } from "@moonfeed/model";
import { counted } from "./counted.ts";
import { type ReadFlags, toParseOptions } from "./flags.ts";
import { type Input, parserOf } from "./input.ts";
import { MemoryBudget } from "./memory.ts";
import { printNotice } from "./output.ts";
import { noteRepairs } from "./read-feed.ts";

/** Warnings about a value that the reader left out or changed. */
const CHANGES: DiagnosticCode[] = ["UnsafeUrl", "UnreadableValue", "UnreadableDate", "DuplicateId"];

/** Reads a feed that is to be written again: with its unknown elements, and telling of changes. */
export async function readToPublish(
  input: Input,
  flags: ReadFlags,
  budget = new MemoryBudget("rewrite"),
): Promise<Feed> {
  const parse = await parserOf(input, flags.limit, budget);
  const { feed, sanitized } = readForWriting(parse, toParseOptions(flags));
  noteRepairs(input, feed.diagnostics, flags);
  const changes = feed.diagnostics.filter(({ code }) => CHANGES.includes(code));
  if (changes[0]) {
    const count = counted(changes.length, "value");
    printNotice(`${input.name}: left out or changed ${count} (see "moonfeed validate"), first: ${changes[0].message}`);
  }
  if (sanitized > 0) {
    printNotice(`${input.name}: sanitized the HTML of ${sanitized} of the items (--raw-html keeps it as published)`);
  }
  return feed;
}

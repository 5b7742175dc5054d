import { type FeedInput, kindOf, type ParseOptions, settingsOf } from "@moonfeed/core/internal";
import { type Feed, FeedError } from "@moonfeed/model";
import type { FeedDocument } from "./document.ts";
import { editHead } from "./edit-head.ts";
import { editItems } from "./edit-items.ts";
import type { EditableFeed } from "./editable.ts";
import { needsRepair, refuse } from "./errors.ts";
import { openJson } from "./json/document.ts";
import { takeSnapshot } from "./model/snapshot.ts";
import { isObject, same, type Values } from "./model/values.ts";
import { decode, encode, isFragile } from "./text/encoding.ts";
import { joined, spliced } from "./text/pieces.ts";
import { openXml } from "./xml/document.ts";

/** How to read the feed that is edited. */
export type EditOptions = Omit<ParseOptions, "html" | "maxItems" | "strict">;

/** Changes the feed that it is given, before it returns. */
type Change = (feed: EditableFeed) => void;

/**
 * Lets `change` alter a feed's model, and rewrites only the elements of what it altered. Text gives text, and bytes
 * give bytes in their encoding. What the format cannot hold throws `EditFailed`.
 */
export function editFeed(input: string, change: Change, options?: EditOptions): string;
export function editFeed(
  input: Uint8Array | ArrayBuffer,
  change: Change,
  options?: EditOptions,
): Uint8Array<ArrayBuffer>;
export function editFeed(input: FeedInput, change: Change, options?: EditOptions): string | Uint8Array<ArrayBuffer>;
export function editFeed(input: FeedInput, change: Change, options?: EditOptions): string | Uint8Array {
  if (typeof change !== "function") {
    throw new FeedError("InvalidInput", `The change must be a function, not ${kindOf(change)}`);
  }
  const reading = { ...options, html: "raw", strict: false, maxItems: undefined } as const;
  const source = decode(input, settingsOf(reading));
  const document = open(source.text, reading);
  const { feed } = document;
  if (source.fault !== null) throw source.fault;
  feed.diagnostics.unshift(...source.conflicts);

  const snapshot = takeSnapshot(feed);
  run(change, feed);
  const head = editHead(document, snapshot.head, feed as unknown as Values);
  const edits = [...head.edits, ...editItems(document, snapshot, feed.items, head)];
  const pieces = spliced({ start: 0, end: source.text.length }, document.splices(edits));

  // A comment or a CDATA section that was never closed may end at something new, and hide the items before that.
  if (!document.isWellFormed && edits.length > 0) {
    if (open(joined(source.text, pieces), reading).slots.length !== feed.items.length)
      throw needsRepair("InvalidXml", "Its faults would hide some of the items");
  }
  const output = encode(source, pieces);
  if (isFragile(source, pieces)) {
    const [meant, got] = [joined(source.text, pieces), decode(output, settingsOf(reading)).text];
    if (!same({ ...open(meant, reading).feed, diagnostics: [] }, { ...open(got, reading).feed, diagnostics: [] })) {
      refuse(null, `The edit cannot be written in ${source.encoding}. Convert the feed first`);
    }
  }
  return output;
}

function open(text: string, options: ParseOptions): FeedDocument {
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) throw new FeedError("EmptyInput", "The input is empty");
  return first === "{" ? openJson(text, options) : openXml(text, options);
}

/** Refuses the two mistakes that would else give the feed back unchanged, in silence. */
function run(change: Change, feed: Feed): void {
  const result: unknown = change(feed as EditableFeed);
  if (!isObject(result) || result === (feed as unknown)) return;
  if (typeof result.then === "function") {
    throw new FeedError("InvalidInput", "The change must not be async: await what it needs before you call editFeed");
  }
  if (Array.isArray(result.items) && result.format === feed.format) {
    throw new FeedError("InvalidInput", "The change must alter the feed that it is given, not return a copy");
  }
}

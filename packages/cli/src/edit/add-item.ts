import { Decoder, quote } from "@moonfeed/core";
import { tryParseDateTime } from "@moonfeed/datetime";
import { parse } from "@moonfeed/detect";
import { resolveUrl } from "@moonfeed/html";
import type { DateTime, Feed } from "@moonfeed/model";
import { Failure } from "../failure.ts";
import { type Input, readBytes, withInput } from "../input.ts";
import { printNotice } from "../output.ts";
import { noteConflicts, REPAIRS } from "../read-feed.ts";
import { save } from "../save.ts";
import { type Decoded, encoderFor } from "./encode.ts";
import { editJsonFeed } from "./json-feed.ts";
import { type NewItem, type Plan, type Pruning, plan } from "./plan.ts";
import { needsRepair } from "./repair.ts";
import { spliceBytes } from "./splice.ts";
import { editXmlFeed } from "./xml-feed.ts";

/** The flags of `moonfeed add`. */
export interface AddFlags extends Pruning {
  title: string;
  url: string;
  summary?: string;
  contentFile?: string;
  category?: string[];
  id?: string;
  date?: string;
  encoding?: string;
  output?: string;
}

/** Does the work of `moonfeed add`. */
export async function addItem(input: Input, flags: AddFlags): Promise<void> {
  const now = { raw: "", unixSeconds: Math.floor(Date.now() / 1000) };
  const content = flags.contentFile === undefined ? null : await readContent(flags.contentFile);
  if (content === undefined) return;
  const item = newItem(flags, content, now);
  const bytes = await readBytes(input);
  const feed = readIntact(bytes, flags.encoding);
  refuseRepeat(feed, item, flags.id !== undefined);

  const decoded = decode(bytes, flags.encoding);
  const { text, encoding } = decoded;
  const changes = plan(feed, item, now, flags);
  const isJson = feed.format === "json";
  const splices = (isJson ? editJsonFeed : editXmlFeed)(text, changes);
  const edited = spliceBytes(bytes, encoding, splices, encoderFor(decoded, isJson));
  checkResult(edited, flags.encoding, changes);
  noteConflicts(input, feed.diagnostics);
  if (changes.longDescriptions > 0) {
    printNotice(`${input.name}: kept long descriptions, which may be summaries: ${changes.longDescriptions}`);
  }
  if (changes.spared > 0) printNotice(`${input.name}: kept the bodies of entries that have no URL: ${changes.spared}`);
  await save(flags.output, edited, encoding);
}

/** `undefined` after a failure, which has been reported under the file's name. */
async function readContent(name: string): Promise<string | undefined> {
  let content: string | undefined;
  await withInput(name, async (input) => {
    const { text, isValid } = decode(await readBytes(input), undefined);
    if (!isValid) throw new Failure("InvalidEncoding", "The file is not valid UTF-8. Save it as that");
    content = text.replace(/\r\n?/g, "\n").trim();
    if (content === "") {
      content = undefined;
      throw new Failure("EmptyInput", "The file is empty");
    }
  });
  return content;
}

function decode(bytes: Uint8Array, label: string | undefined): Decoded & { isValid: boolean } {
  const decoder = new Decoder({ encoding: label ?? null, contentType: null });
  const text = decoder.decode(bytes, true).replace(/^\ufeff/, "");
  return {
    text,
    encoding: decoder.encoding ?? "utf-8",
    isInDoubt: decoder.conflicts.length > 0,
    isValid: decoder.fault === null,
  };
}

function newItem(flags: AddFlags, content: string | null, now: DateTime): NewItem {
  const url = resolveUrl(flags.url.trim().replaceAll(" ", "%20"), null);
  if (url === null) throw new Failure("InvalidUsage", "--url must be an address that is safe to open");
  const publishedAt = flags.date === undefined ? now : tryParseDateTime(flags.date);
  if (!("raw" in publishedAt)) throw new Failure("InvalidUsage", `--date is not a date. ${publishedAt.message}`);
  const isPlain = /\.(txt|md)$/i.test(flags.contentFile ?? "");
  return {
    id: flags.id ?? url,
    title: flags.title,
    url,
    publishedAt,
    summary: flags.summary?.trim() || null,
    contentHtml: isPlain ? null : content,
    contentText: isPlain ? content : null,
    categories: flags.category ?? [],
  };
}

function readIntact(bytes: Uint8Array, encoding: string | undefined): Feed {
  const feed = parse(bytes, { encoding, html: "raw" });
  const fault = feed.diagnostics.find(({ code }) => REPAIRS.includes(code));
  if (fault) throw needsRepair(fault.code, fault.message, fault.line);
  return feed;
}

/** A script that runs twice must not announce a post twice. An id of its own says that the repeated URL is meant. */
function refuseRepeat({ items }: Feed, { id, url }: NewItem, hasOwnId: boolean): void {
  if (items.some((old) => old.id === id || (!hasOwnId && old.url === url))) {
    throw new Failure(
      "DuplicateId",
      `The feed has an entry for ${quote(id)} already. To add another, give it its own --id`,
    );
  }
}

function checkResult(bytes: Uint8Array, encoding: string | undefined, { feed, item, removed }: Plan): void {
  const { items, diagnostics } = parse(bytes, { encoding, html: "raw" });
  const [added, ...others] = items;
  const kept = feed.items.filter((_, index) => !removed.has(index));
  // Atom spells an id as an IRI, so this repeat shows only now.
  if (added) refuseRepeat(feed, { ...item, id: added.id }, true);
  const isRight =
    added?.url === item.url &&
    others.length === kept.length &&
    others.every(({ guid, title }, index) => guid === kept[index]?.guid && title === kept[index].title) &&
    !diagnostics.some(({ code }) => REPAIRS.includes(code));
  if (!isRight)
    throw new Failure(
      "EditFailed",
      'The edited feed would not read back right, so nothing was added. Run "moonfeed convert" first',
    );
}

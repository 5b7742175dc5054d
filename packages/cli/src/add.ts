import { Decoder, quote } from "@moonfeed/core/internal";
import { tryParseDateTime } from "@moonfeed/datetime";
import type { EditableFeed } from "@moonfeed/edit";
import { addItem, hasItem, idIn, type Pruning } from "@moonfeed/edit/internal";
import { resolveUrl } from "@moonfeed/html/internal";
import { type EditFlags, editFile } from "./edit-file.ts";
import { Failure } from "./failure.ts";
import { type Input, readBytes, withInput } from "./input.ts";
import { printNotice } from "./output.ts";

/** The flags of `moonfeed add`. */
export interface AddFlags extends Pruning, EditFlags {
  title: string;
  url: string;
  summary?: string;
  contentFile?: string;
  category?: string[];
  id?: string;
  date?: string;
}

/** Does the work of `moonfeed add`. */
export async function add(input: Input, flags: AddFlags): Promise<void> {
  const now = new Date();
  const content = flags.contentFile === undefined ? null : await readContent(flags.contentFile);
  if (content === undefined) return;
  const item = newItem(flags, content, now);
  await editFile(input, flags, (feed) => {
    refuseUnfit(feed);
    // A script that runs twice must not announce a post twice. An id of its own says that the repeated URL is meant.
    if (hasItem(feed, item.id, flags.id === undefined ? item.url : undefined)) {
      const id = quote(idIn(feed, item.id));
      throw new Failure("DuplicateId", `The feed has an entry for ${id} already. To add another, give it its own --id`);
    }
    const { longDescriptions, withoutUrl } = addItem(feed, item, now, flags);
    if (longDescriptions > 0)
      printNotice(`${input.name}: kept long descriptions, which may be summaries: ${longDescriptions}`);
    if (withoutUrl > 0) printNotice(`${input.name}: kept the bodies of entries that have no URL: ${withoutUrl}`);
  });
}

/** `undefined` after a failure, which has been reported under the file's name. */
async function readContent(name: string): Promise<string | undefined> {
  let content: string | undefined;
  await withInput(name, async (input) => {
    const decoder = new Decoder({ encoding: null, contentType: null });
    const text = decoder
      .decode(await readBytes(input), true)
      .replace(/\r\n?/g, "\n")
      .trim();
    if (decoder.fault !== null) throw new Failure("InvalidEncoding", "The file is not valid UTF-8. Save it as that");
    if (text === "") throw new Failure("EmptyInput", "The file is empty");
    content = text;
  });
  return content;
}

function newItem(flags: AddFlags, content: string | null, now: Date) {
  const url = resolveUrl(flags.url.trim().replaceAll(" ", "%20"), null);
  if (url === null) throw new Failure("InvalidUsage", "--url must be an address that is safe to open");
  const date = flags.date === undefined ? null : tryParseDateTime(flags.date);
  if (date && !("raw" in date)) throw new Failure("InvalidUsage", `--date is not a date. ${date.message}`);
  const isPlain = /\.(txt|md)$/i.test(flags.contentFile ?? "");
  return {
    id: flags.id ?? url,
    title: flags.title,
    url,
    publishedAt: date ?? now,
    summary: flags.summary?.trim() || null,
    contentHtml: isPlain ? null : content,
    contentText: isPlain ? content : null,
    categories: flags.category ?? [],
  };
}

function refuseUnfit({ diagnostics }: EditableFeed): void {
  for (const { code, message, line } of diagnostics) {
    // Strict readers would never see the new entry.
    if (code === "InvalidType" || code === "InvalidXml")
      throw new Failure(
        code,
        `The feed needs repair${line ? ` at line ${line}` : ""} (see "moonfeed validate"): ${message}`,
      );
    if (code === "MissingChannel") throw new Failure("UnsupportedVersion", `${message}. Convert it first`);
  }
}

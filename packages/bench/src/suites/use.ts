import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { feedsmithReader, moonfeedReader, type Reader } from "../readers.ts";
import { type Contender, eachText, type Suite } from "../suite.ts";

/** V8 joins the pieces of a string when it is first read, which `parse` alone leaves to the caller. */
function touch(...texts: (string | null | undefined)[]): void {
  for (const text of texts) if (text && Number.isNaN(text.charCodeAt(0))) throw new Error("A text has no characters");
}

async function moonfeedWithBodies(): Promise<Reader> {
  const { parse } = await import("moonfeed");
  return (text) => {
    const { items } = parse(text);
    for (const item of items) touch(item.summary, item.summaryHtml, item.contentHtml, item.contentText);
    return items.length;
  };
}

async function feedsmithWithBodies(): Promise<Reader> {
  const { parseFeed } = await import("feedsmith");
  return (text) => {
    const { format, feed } = parseFeed(text);
    if (format === "atom") for (const { summary, content } of feed.entries ?? []) touch(summary?.value, content?.value);
    else if (format === "json") for (const item of feed.items ?? []) touch(item.summary, item.content_html);
    else for (const { description, content } of feed.items ?? []) touch(description, content?.encoded);
    return (format === "atom" ? feed.entries : feed.items)?.length ?? 0;
  };
}

/** Collects all garbage before each pass, as V8 does in a program that is idle between its rounds of polling. */
function afterIdling(load: () => Promise<Reader>): Contender {
  return eachText(async () => {
    setFlagsFromString("--expose-gc");
    const collectGarbage: () => void = runInNewContext("gc");
    const read = await load();
    let first: string | undefined;
    return (text) => {
      first ??= text;
      if (text === first) collectGarbage();
      return read(text);
    };
  });
}

/** `parse` as programs use it. */
export default [
  {
    title: "parse, and read each body",
    contenders: { moonfeed: eachText(moonfeedWithBodies), feedsmith: eachText(feedsmithWithBodies) },
  },
  {
    title: "parse, with a full garbage collection before each pass",
    contenders: { moonfeed: afterIdling(moonfeedReader), feedsmith: afterIdling(feedsmithReader) },
  },
] satisfies Suite;

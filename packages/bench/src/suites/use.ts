import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterDecoding, feedsmithReader, moonfeedOnBytes, moonfeedReader, type Reader } from "../readers.ts";
import { type Contender, eachText, type Suite } from "../suite.ts";

/** feedsmith, and then sanitize-html on each summary and body. */
async function feedsmithSanitizing(): Promise<Reader> {
  const { parseFeed } = await import("feedsmith");
  const { default: sanitizeHtml } = await import("sanitize-html");
  const sanitize = (...texts: (string | undefined)[]) => {
    for (const text of new Set(texts)) if (text) sanitizeHtml(text);
  };
  return (text) => {
    const { format, feed } = parseFeed(text);
    if (format === "atom")
      for (const { summary, content } of feed.entries ?? []) sanitize(summary?.value, content?.value);
    else if (format === "json") for (const item of feed.items ?? []) sanitize(item.content_html);
    else for (const { description, content } of feed.items ?? []) sanitize(description, content?.encoded);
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
    title: "parse, beside a peer that sanitizes too",
    contenders: { moonfeed: moonfeedOnBytes(), "feedsmith and sanitize-html": afterDecoding(feedsmithSanitizing) },
  },
  {
    title: "parse, with a full garbage collection before each pass",
    contenders: { moonfeed: afterIdling(moonfeedReader), feedsmith: afterIdling(feedsmithReader) },
  },
] satisfies Suite;

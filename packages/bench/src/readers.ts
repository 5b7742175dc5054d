import type { ParseOptions } from "moonfeed";

/** Reads a feed and gives the number of its items. */
export type Reader = (text: string) => number;

/** Imports MoonFeed as users do. */
export async function moonfeedReader(options?: ParseOptions): Promise<Reader> {
  const { parse } = await import("moonfeed");
  return (text) => parse(text, options).items.length;
}

/** Imports feedsmith. */
export async function feedsmithReader(): Promise<Reader> {
  const { parseFeed } = await import("feedsmith");
  return (text) => {
    const { format, feed } = parseFeed(text);
    return (format === "atom" ? feed.entries : feed.items)?.length ?? 0;
  };
}

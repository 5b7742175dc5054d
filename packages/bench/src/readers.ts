import type { ParseOptions } from "moonfeed";
import { type Contender, eachFile } from "./suite.ts";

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

/** Imports htmlparser2. */
export async function htmlparser2Reader(): Promise<Reader> {
  const { parseFeed } = await import("htmlparser2");
  return (text) => {
    const feed = parseFeed(text);
    if (!feed) throw new Error("Not read as a feed");
    return feed.items.length;
  };
}

/** MoonFeed on each file's bytes, as users are told to call it. */
export function moonfeedOnBytes(options?: ParseOptions): Contender {
  return eachFile(async () => {
    const { parse } = await import("moonfeed");
    return ({ bytes }) => parse(bytes, options).items.length;
  });
}

/** A library that takes only strings, on each file's bytes. Decoding them is part of its time. */
export function afterDecoding(load: () => Promise<(text: string) => number | Promise<number>>): Contender {
  return eachFile(async () => {
    const read = await load();
    // Streaming is slower, but Node 20 gets windows-1252 right only that way.
    return ({ bytes, encoding }) =>
      read(new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" }));
  });
}

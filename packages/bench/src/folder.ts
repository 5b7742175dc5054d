import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { detect, FeedError } from "moonfeed";
import type { FeedFile } from "./suite.ts";

const UTF_16_MARKS: Record<string, string> = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" };

/** The feeds in a folder and below, in order of name, and the files that are not feeds. */
export function readFolder(folder: string): { feeds: FeedFile[]; skipped: { name: string }[] } {
  const feeds: FeedFile[] = [];
  const skipped: { name: string }[] = [];
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const bytes = readFileSync(path);
    try {
      detect(bytes);
      feeds.push({ name, bytes, ...decode(bytes) });
    } catch (error) {
      // A `RangeError` is an encoding that `TextDecoder` does not know.
      if (!(error instanceof FeedError || error instanceof RangeError)) throw error;
      skipped.push({ name });
    }
  }
  return { feeds, skipped };
}

/** Every other file, so that each half has its share of every subfolder: tune on one, confirm on the other. */
export function takeHalf(feeds: FeedFile[], half: "a" | "b"): FeedFile[] {
  return feeds.filter((_, index) => index % 2 === (half === "a" ? 0 : 1));
}

/** The peers take only strings. The encoding is that of the byte order mark, else of the declaration, else UTF-8. */
function decode(bytes: Buffer): Pick<FeedFile, "encoding" | "text"> {
  const head = bytes.toString("latin1", 0, 200);
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w.:-]+)/i.exec(head)?.[1];
  const label = UTF_16_MARKS[head.slice(0, 2)] ?? declared ?? "utf-8";
  const decoder = new TextDecoder(label);
  // Node 20 gets windows-1252 right only when streaming.
  return { encoding: decoder.encoding, text: decoder.decode(bytes, { stream: true }) };
}

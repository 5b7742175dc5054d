import { detect, type Feed, FeedError, parse } from "moonfeed";
import type { FeedFile } from "./suite.ts";

const LETTER = /\p{L}/gu;
const LATIN_LETTER = /\p{Script=Latin}/gu;
const TAG = /<\/?[a-z][^<>]*>/gi;

type Pick = (files: FeedFile[]) => FeedFile[];

const feeds = new WeakMap<FeedFile, Feed | null>();

/** The ways to get a comparison's input from the folder. They run in the parent, so they warm up no contender. */
export const INPUTS = {
  small: where(({ bytes }) => bytes.length < 10_000),
  large: where(({ bytes }) => bytes.length > 500_000),
  rss: where(isRss),
  largestRss: (files) => rankedBy(files.filter(isRss), ({ bytes }) => -bytes.length).slice(0, 1),
  rdf: where(isRdf),
  atom: where(({ bytes }) => detect(bytes).format === "atom"),
  json: where(({ bytes }) => detect(bytes).format === "json"),
  podcasts: where(isPodcast),
  nonLatin: where(isNonLatin),
  htmlHeavy: (files) => rankedBy(files, (file) => -tagsPerByte(file)).slice(0, Math.ceil(files.length / 2)),
  nearest50Kb: (files) => rankedBy(files, ({ bytes }) => Math.abs(bytes.length - 50_000)).slice(0, 1),
  dates: (files) => [listFile("dates", files.flatMap(datesOf))],
  bodies: (files) => [listFile("bodies", files.flatMap(bodiesOf))],
} satisfies Record<string, Pick>;

function where(test: (file: FeedFile) => boolean): Pick {
  return (files) => files.filter(test);
}

function rankedBy(files: FeedFile[], rank: (file: FeedFile) => number): FeedFile[] {
  const ranked = files.map((file) => ({ file, rank: rank(file) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ file }) => file);
}

/** The feed with its HTML as published. */
function feedOf(file: FeedFile): Feed | null {
  try {
    if (!feeds.has(file)) feeds.set(file, parse(file.text, { html: "raw" }));
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    feeds.set(file, null);
  }
  return feeds.get(file) ?? null;
}

function isRss(file: FeedFile): boolean {
  return detect(file.bytes).format === "rss" && !isRdf(file);
}

function isRdf({ text }: FeedFile): boolean {
  return /<(?:[\w.-]+:)?(rdf|rss|feed)[\s>]/i.exec(text)?.[1]?.toLowerCase() === "rdf";
}

function isPodcast(file: FeedFile): boolean {
  const feed = feedOf(file);
  return Boolean(feed?.podcast && feed.items.some(({ attachments }) => attachments.length > 0));
}

/** Over a fifth of the letters in the titles and summaries: a script such as Han needs few letters for many words. */
function isNonLatin(file: FeedFile): boolean {
  const items = feedOf(file)?.items ?? [];
  const text = items.flatMap(({ title, summary }) => [title, summary]).join(" ");
  return count(text, LATIN_LETTER) < 0.8 * count(text, LETTER);
}

function tagsPerByte(file: FeedFile): number {
  return count(bodiesOf(file).join(""), TAG) / file.bytes.length;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function bodiesOf(file: FeedFile): string[] {
  const items = feedOf(file)?.items ?? [];
  return items.flatMap(({ summaryHtml, contentHtml }) => [summaryHtml, contentHtml]).filter((html) => html !== null);
}

function datesOf(file: FeedFile): string[] {
  const feed = feedOf(file);
  const dated = feed ? [feed, ...feed.items] : [];
  return dated.flatMap(({ published, updated }) => [published, updated]).filter((date) => date !== null);
}

/** Strings as one file, whose text is their list in JSON and whose size is theirs. */
function listFile(name: string, strings: string[]): FeedFile {
  return { name, bytes: Buffer.from(strings.join("")), encoding: "utf-8", text: JSON.stringify(strings) };
}

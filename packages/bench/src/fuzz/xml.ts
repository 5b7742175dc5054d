import { type Feed, type FeedItem, type ParseOptions, parse, parseStream, unknownElements, writeFeed } from "moonfeed";
import type { Random } from "./mutate.ts";
import { attempt, difference, judgeEach, type Target, type Verdict } from "./target.ts";
import { decodesAlike, disagreement, type Lint, lint } from "./xmllint.ts";

/** XML's delimiters, and small constructs that are well-formed but rare. */
export const XML_PIECES = [
  ..."< > & \" ' = / : ; ? ! - ] </ /> <! <? ?> <!-- --> -- <![CDATA[ ]]> &# &amp &; \r \n \r\n \t \0 \v".split(" "),
  ..."&amp; &lt; &#38; &#x3c; &#0; &#xD83C;&#xDF19; &#x110000; &#xFFFE; &#13; &nbsp; &e; &f;".split(" "),
  ..."<item> </item> <item/> <entry> </entry> <channel> </channel> <title> </title> <p> <br> <a:b/> <_/>".split(" "),
  ...[" ", "\xc3\xa9", "\xc3", "\xef\xbb\xbf", "\xef\xbf\xbe", "\xc2\xa0", "\xe2\x80\x8c", "\xf0\x9f\x8c\x99"],
  ...[' a="1"', " a='>'", ' xmlns=""', ' xmlns="urn:x"', ' xmlns:a="urn:a"', ' xml:base="a/"', '<b a=">">x</b>'],
  ...["<?a b>c?>", "<!--<item>-->", "<![CDATA[</item>]]>", "<\xc3\xa9>x</\xc3\xa9>", "<item><guid>n</guid></item>"],
  ...['<?xml version="1.0"?>', '<!DOCTYPE a SYSTEM "a">', '<!DOCTYPE a [<!ENTITY e "&f;x"><!ENTITY f "&#38;">]>'],
];

/** Feeds: whole against streamed, strict against xmllint, and what is read must be writable. */
export function xmlTarget(seeds: string[]): Target {
  return {
    seeds,
    pieces: XML_PIECES,
    encoding: "latin1",
    check(inputs, random) {
      const lints = lint(inputs.map((input) => Buffer.from(input, "latin1")));
      return judgeEach(inputs, (input, index) => judge(input, lints[index] as Lint, random));
    },
  };
}

async function judge(input: string, linted: Lint, random: Random): Promise<Verdict> {
  const bytes = Buffer.from(input, "latin1");
  // With a base given, a stream differs only in what it inherits.
  const options = { baseUrl: "https://example.org/feed", extensions: random.below(4) === 0 ? [unknownElements] : [] };
  const feed: Feed | Error = await attempt(() => parse(bytes, options));
  const streamed = await attempt(() => readStream(cut(bytes, random), options));
  if (feed instanceof Error || streamed instanceof Error) return difference("Error", codeOf(feed), codeOf(streamed));

  const strict = await attempt(() => parse(bytes, { strict: true }));
  const hasError = feed.diagnostics.some(({ severity }) => severity === "error");
  await attempt(() => writeFeed(feed, random.pick(["rss", "atom", "json"])));
  return (
    difference("Strict mode throws", strict instanceof Error, hasError) ??
    difference("Distinct ids", new Set(feed.items.map(({ id }) => id)).size, feed.items.length) ??
    difference("Streamed", comparable(streamed, input), comparable(feed, input)) ??
    (feed.format === "json" ? null : (disagreement(input, feed.diagnostics, linted) ?? misreading(feed, linted, input)))
  );
}

/** The same document, as another parser spells it, must give the same plain values. */
function misreading(feed: Feed, { errors, rewritten }: Lint, input: string): Verdict {
  const isRepaired = feed.diagnostics.some(({ code }) => code === "InvalidXml" || code === "InvalidEncoding");
  // References to 128 to 159 are read as windows-1252.
  if (errors.length > 0 || isRepaired || /[\x80-\x9f]/.test(String(rewritten)) || !decodesAlike(input)) return null;
  const values = ({ items }: Feed) => items.map((item) => [item.guid, item.url, item.published, item.attachments]);
  return difference("Rewritten", values(parse(rewritten, { baseUrl: "https://example.org/feed" })), values(feed));
}

function cut(bytes: Buffer, random: Random): Buffer[] {
  const chunks: Buffer[] = [];
  const most = Math.max(random.pick([8, 100, 1000, 10_000]), bytes.length >> 6);
  for (let start = 0; start < bytes.length; start += chunks.at(-1)?.length ?? 0) {
    chunks.push(bytes.subarray(start, start + 1 + random.below(most)));
  }
  return chunks;
}

async function readStream(chunks: Buffer[], options: ParseOptions): Promise<Feed> {
  const stream = parseStream(chunks, options);
  const items: FeedItem[] = [];
  for await (const item of stream) items.push(item);
  const feed = stream.feed as Feed;
  // What `parse` inherits from fields that come after an item.
  for (const item of items) {
    item.language ??= feed.language;
    if (item.authors.length === 0) item.authors = feed.authors;
  }
  return { ...feed, items };
}

function comparable(feed: Feed, input: string): object {
  const { items, authors, language, diagnostics } = feed;
  // A field that was inherited early may be added to, or outranked, by a later one or by a late channel.
  const hasLateChannel = /<(?:[^\s<>/]*:)?channel/i.test(input.slice(input.search(/item|$/i)));
  const inheritsAlike =
    !hasLateChannel && !items.some((item) => item.authors.length > 0 && authors.length > 0) && language === null;
  return {
    ...feed,
    items: inheritsAlike ? items : items.map((item) => ({ ...item, authors: null, language: null })),
    // A full list keeps the faults that were found first, and a misfit's place is known only to the chunk.
    diagnostics: diagnostics.length === 100 ? null : diagnostics.filter(({ code }) => code !== "InvalidEncoding"),
    hasMisfit: diagnostics.length < 100 && diagnostics.some(({ code }) => code === "InvalidEncoding"),
  };
}

function codeOf(outcome: object): unknown {
  return Reflect.get(outcome, "code");
}

import { formatRfc3339, formatRssDateTime, parseDateTime, parseRfc3339, parseRssDateTime } from "moonfeed";
import { ACCEPTED } from "../../../datetime/test/spellings.ts";
import { attempt, difference, judgeEach, type Target, type Verdict } from "./target.ts";

const PIECES = [
  ..."0 1 9 00 12 24 29 31 60 99 0000 0001 9999 - + : . , / ( ) T Z W am PM GMT EST +2359 -2359 Feb Dec".split(" "),
  ...[" ", "\n", "\u00a0", "年", "月", "٣", "３", "İ", "\ud83c", "Europe/Paris", "constructor", "__proto__"],
];

/** Dates: the strict readers agree with the loose one, and an instant survives being written and read. */
export function datesTarget(documents: string[]): Target {
  const inFeeds = documents.flatMap((text) => text.match(/(?<=(?:date|updated|published)>)[^<\n]{6,60}/gi) ?? []);
  const spellings = Object.values(ACCEPTED).flatMap((pairs) => pairs.map(([text = ""]) => text));
  return {
    seeds: [...spellings, ...new Set(inFeeds)],
    pieces: PIECES,
    encoding: "utf8",
    check: (inputs) => judgeEach(inputs, judge),
  };
}

async function judge(text: string): Promise<Verdict> {
  const date = await attempt(() => parseDateTime(text));
  // To RFC 822 the end of `GMT (+2)` is a comment. Its writer means an offset, and `parseDateTime` reads one.
  for (const parseStrictly of /\(\s*[+-]/.test(text) ? [] : [parseRfc3339, parseRssDateTime]) {
    const strict = await attempt(() => parseStrictly(text));
    const verdict =
      strict instanceof Error || date instanceof Error ? null : difference(parseStrictly.name, strict, date);
    if (verdict !== null) return verdict;
  }
  if (date instanceof Error) return null;
  const [iso, rss] = [formatRfc3339(date), formatRssDateTime(date)];
  const readings = [parseRfc3339(iso), parseDateTime(iso), parseRssDateTime(rss), parseDateTime(rss)];
  const instants = [Date.parse(iso) / 1000, ...readings.map(({ unixSeconds }) => unixSeconds)];
  return difference("Written", instants, Array(instants.length).fill(date.unixSeconds));
}

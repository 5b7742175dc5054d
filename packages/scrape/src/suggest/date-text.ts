import { tryParseDateTime } from "@moonfeed/datetime";

const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])(?:uary?|ruary?|ch|z|il|[eiy]|ust|t|tember|ober|ember)?\b\.?`;
const UNIT = "(?:s|sec|second|m|min|minute|h|hr|hour|d|day|w|week|mo|month|y|yr|year)s?";
const DATES = [
  String.raw`\b\d{4}([./-])\d\d?\1\d\d?(?!\d|\.\d)`,
  String.raw`(?<![\w.])(?:\d\d?([/-])\d\d?\2(?:\d\d){1,2}|\d\d?\. ?\d\d?\. ?\d{4})\b`,
  String.raw`\b${MONTH} \d\d?(?:st|nd|rd|th)?\b(?:,? \d{4})?`,
  String.raw`\b\d\d?(?:st|nd|rd|th|\.)?[ -]${MONTH}(?:,?[ -]\d{4})?`,
  String.raw`\d+[年년] ?\d+[月월] ?\d+[日일]`,
  String.raw`\b(?:\d+|an?) ?${UNIT} ago\b|^\d+[hdw]$|\bjust now\b`,
  String.raw`(?<!\p{L})(?:vor|il y a|hace|há) (?:\d+|eine[mr]|une?|uma?) \p{L}+`,
  String.raw`\d+ \p{L}+ (?:fa|geleden|sedan|temu|назад|тому|önce)(?!\p{L})|\d+ ?\p{Lo}{1,3}[前전]`,
  String.raw`^(?:today|yesterday|heute|gestern|aujourd.hui|hier|hoy|ayer|oggi|ieri|сегодня|вчера)(?:$|\W+(?:\p{L}+ )?\d)`,
];
const DATE = new RegExp(DATES.join("|"), "iu");
const NAMED_DAY = /(?<!\d)\d\d?\.? (?:de )?\p{L}{3,}\.? (?:de )?\d{4}/u;
/** What stands beside a date: a weekday, a time, or "Posted on". */
const MAX_BESIDE = 12;

/** Whether a text begins with a date, as a line of news does: "3 May 2024: Version 2 is out". */
export function opensWithDate(text: string): boolean {
  const found = DATE.exec(text);
  return found !== null && found.index <= 1 && /\d{4}/.test(found[0]);
}

/** Whether a text is a date or has one, by its looks. Reading it takes libraries that would have to be loaded. */
export function looksLikeDate(text: string, where: "alone" | "within"): boolean {
  const named = NAMED_DAY.exec(text)?.[0];
  const found = DATE.exec(text)?.[0] ?? (named && "raw" in tryParseDateTime(named) ? named : undefined);
  if (found === undefined) return false;
  return where === "within" || text.replace(found, "").replace(/\P{L}/gu, "").length <= MAX_BESIDE;
}

import { htmlToText } from "@moonfeed/html";
import type { FeedItem } from "@moonfeed/model";

const TITLE_LENGTH = 200;
/** Enough of a body to get past its opening pictures and links. */
const OPENING_LENGTH = 10_000;
const RIGHT_TO_LEFT_LANGUAGE = /^(?:ar|arc|ckb|dv|fa|he|iw|ji|ps|sd|syr|ug|ur|yi)\b(?!-latn)|-(?:arab|hebr)\b/i;
/** The blocks of Hebrew, Arabic, Syriac, Thaana and N'Ko, and their presentation forms. */
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

/** What to call an item, where many have no title. */
export function nameOf(item: FeedItem): string {
  return shorten(item.title ?? (openingOf(item) || "Untitled"), TITLE_LENGTH);
}

/** The start of an item's text, on one line. */
export function openingOf({ summary, contentText, contentHtml }: FeedItem): string {
  const text = summary ?? contentText ?? htmlToText(contentHtml?.slice(0, OPENING_LENGTH) ?? "");
  return shorten(text.slice(0, 1000).replace(/\s+/g, " ").trim(), 240);
}

/** Which way a text runs. A browser goes by the first letter, which in Arabic or Hebrew is often that of a Latin name. */
export function directionOf(text: string, language?: string | null): "ltr" | "rtl" {
  if (language && RIGHT_TO_LEFT_LANGUAGE.test(language)) return "rtl";
  const rightToLeft = text.match(RIGHT_TO_LEFT_LETTER)?.length ?? 0;
  return rightToLeft > 0 && rightToLeft * 2 > (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "ltr";
}

/** A number with its noun, such as `1,200 items`. */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A whole number in groups of three digits. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** A text cut to about this length. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  return `${start.trimEnd()}…`;
}

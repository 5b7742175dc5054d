import {
  decimalNumber,
  parseDuration,
  parseFlag,
  type Reading,
  unreadable,
  wholeNumber,
} from "@moonfeed/core/internal";
import type { Element } from "@moonfeed/xmlmini/internal";

// Each reader takes the element's text, or the `attribute` if one is named. `absent` is the spec's default, which
// does not stand in for an unreadable value.

/** `yes`, `true` or `1`; `no`, `false` or `0`. */
export function asFlag(element: Element, reading: Reading, attribute?: string, absent?: boolean): boolean | null {
  return typed(parseFlag, "yes or no", element, reading, attribute, absent);
}

/** A flag, or Apple's older `explicit` and `clean`. */
export function asExplicit(element: Element, reading: Reading): boolean | null {
  return typed(parseExplicit, "yes or no", element, reading, undefined);
}

/** A whole number of 0 or more. */
export function asCount(element: Element, reading: Reading, attribute?: string): number | null {
  return typed(wholeNumber, "a whole number", element, reading, attribute);
}

/** A number of 0 or more, which may have a fraction. */
export function asAmount(element: Element, reading: Reading, attribute?: string): number | null {
  return typed(parseAmount, "a number of 0 or more", element, reading, attribute);
}

/** A percentage, brought into the range from 0 to 100. By default it is 100. */
export function asPercentage(element: Element, reading: Reading, attribute: string): number | null {
  const percentage = typed(decimalNumber, "a number", element, reading, attribute, 100);
  return percentage && Math.min(Math.max(percentage, 0), 100);
}

/** A duration, or a time from the start of an episode. */
export function asSeconds(element: Element, reading: Reading, attribute?: string, absent?: number): number | null {
  return typed(parseDuration, "a duration", element, reading, attribute, absent);
}

/** One of the `words`, in any letter case. */
export function asOneOf<const Word extends string>(
  words: readonly Word[],
  element: Element,
  reading: Reading,
  attribute?: string,
): Word | null {
  const text = written(element, attribute);
  // Most are in lower case already, and changing the case of a wide string is slow.
  const word = (words.includes(text as Word) ? text : text?.toLowerCase()) as Word;
  return words.includes(word) ? word : unreadable(element, reading, words.join(" or "), text);
}

/** A word whose letter case means nothing. */
export function lowerCase(element: Element, attribute?: string): string | null {
  return written(element, attribute)?.toLowerCase() ?? null;
}

function typed<Value>(
  parse: (text: string) => Value | null,
  expected: string,
  element: Element,
  reading: Reading,
  attribute: string | undefined,
  absent: Value | null = null,
): Value | null {
  const text = written(element, attribute);
  return text === null ? absent : (parse(text) ?? unreadable(element, reading, expected, text));
}

function written(element: Element, attribute: string | undefined): string | null {
  return attribute ? element.attribute(attribute) : element.value();
}

function parseExplicit(text: string): boolean | null {
  return parseFlag(text) ?? (/^explicit$/i.test(text) || (/^clean$/i.test(text) ? false : null));
}

function parseAmount(text: string): number | null {
  return text[0] === "-" ? null : decimalNumber(text);
}

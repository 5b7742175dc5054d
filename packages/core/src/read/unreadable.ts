import type { Element } from "@moonfeed/xmlmini/internal";
import { quote } from "./quote.ts";
import type { Reading } from "./reading.ts";

/** Warns that an element's text, or the `value` given, is not what is `expected`, unless there is none. */
export function unreadable(element: Element, reading: Reading, expected: string, value = element.value()): null {
  if (value !== null) reading.warn(`${quote(value)} is not ${expected}`, element);
  return null;
}

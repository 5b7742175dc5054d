import { find, findText, standsAt } from "../bytes/search.ts";
import type { Element } from "./element.ts";
import { endOfName } from "./qualified-name.ts";

/** Whether more than `most` start tags of this element's name follow it in its source, outside CDATA and comments. */
export function isFollowedByMore({ source: { bytes }, start, end }: Element, most: number): boolean {
  const name = bytes.subarray(start + 1, endOfName(bytes, start + 1));
  const isNamed = (at: number) =>
    endOfName(bytes, at) === at + name.length && name.every((byte, index) => bytes[at + index] === byte);
  let count = 0;
  for (let at = find(bytes, 60, end); at < bytes.length && count <= most; at = find(bytes, 60, at + 1)) {
    if (standsAt(bytes, "![CDATA[", at + 1)) at = findText(bytes, "]]>", at + 9);
    else if (standsAt(bytes, "!--", at + 1)) at = findText(bytes, "-->", at + 4);
    else if (isNamed(at + 1)) count++;
  }
  return count > most;
}

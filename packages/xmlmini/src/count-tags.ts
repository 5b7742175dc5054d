import type { Element } from "./element.ts";

/** Whether more than `most` start tags of this element's name follow it in its source, outside CDATA and comments. */
export function isFollowedByMore({ name, source: { text }, end }: Element, most: number): boolean {
  const marks = new RegExp(`<${name.written.replaceAll(".", "\\.")}[\\s/>]|<!\\[CDATA\\[|<!--`, "g");
  let count = 0;
  marks.lastIndex = end;
  while (count <= most && marks.test(text)) {
    const last = text[marks.lastIndex - 1];
    if (last !== "[" && last !== "-") count++;
    else {
      marks.lastIndex = text.indexOf(last === "[" ? "]]>" : "-->", marks.lastIndex) + 1;
      if (marks.lastIndex === 0) break;
    }
  }
  return count > most;
}

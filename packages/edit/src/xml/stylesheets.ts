import type { Stylesheet } from "@moonfeed/model";
import type { XmlPart } from "./part.ts";

/** The key of an `xml-stylesheet` instruction. */
export const STYLESHEET = "?xml-stylesheet";

const COMMENT_OR_INSTRUCTION = /<!--.*?-->|<\?(.*?)\?>/gs;

/** The `xml-stylesheet` instructions in the text before `root`, as parts of the feed. */
export function stylesheetParts(prolog: string, root: XmlPart, read: (instruction: string) => Stylesheet[]): XmlPart[] {
  if (!prolog.includes(STYLESHEET)) return [];
  return [...prolog.matchAll(COMMENT_OR_INSTRUCTION)].flatMap(({ 0: markup, 1: instruction, index: start }) => {
    const stylesheets = instruction === undefined ? [] : read(instruction.replace(/\s+/g, " "));
    if (stylesheets.length === 0) return [];
    const end = start + markup.length;
    return {
      key: STYLESHEET,
      name: STYLESHEET,
      uri: "",
      text: markup,
      markup,
      start,
      end,
      contentStart: start,
      contentEnd: end,
      parent: root,
      children: [],
      fields: [],
      declarations: new Map(),
      isWritten: root.isWritten,
      alone: () => ({ stylesheets }),
    };
  });
}

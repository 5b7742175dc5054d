import { escapeText } from "@moonfeed/xmlmini/internal";
import type { Tag } from "./tag.ts";

const DC = "http://purl.org/dc/elements/1.1/";

/** What Atom 0.3 calls the elements and attributes that Atom 1.0 renamed. */
const RENAMED = new Map([
  ["published", "issued"],
  ["updated", "modified"],
  ["subtitle", "tagline"],
  ["rights", "copyright"],
  ["uri", "url"],
]);

/** Says in Atom 0.3 what a writer said in Atom 1.0. */
export function toAtom03(tag: Tag): Tag {
  if (tag.uri !== "") return tag;
  const [term] = tag.attributes;
  // Atom 0.3 has no categories of its own.
  if (tag.name === "category" && term?.name === "term" && tag.attributes.length === 1)
    return { name: "dc:subject", uri: DC, attributes: [], content: [escapeText(term.value)], isEmpty: false };
  const attributes = tag.attributes.flatMap((each) =>
    each.name === "type" && each.value === "html"
      ? [
          { ...each, value: "text/html" },
          { ...each, name: "mode", value: "escaped" },
        ]
      : { ...each, name: RENAMED.get(each.name) ?? each.name },
  );
  const content = tag.content.map((each) => (typeof each === "string" ? each : toAtom03(each)));
  return { ...tag, name: RENAMED.get(tag.name) ?? tag.name, attributes, content };
}

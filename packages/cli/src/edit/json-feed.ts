import { writeItem } from "@moonfeed/detect";
import { type Node, parseTree } from "jsonc-parser";
import type { Plan } from "./plan.ts";
import { needsRepair } from "./repair.ts";
import { marginOf, newlineOf, type Splice, spaceBefore } from "./splice.ts";

/** The changes that carry out a plan in a JSON Feed, which has no date of its own to set. */
export function editJsonFeed(text: string, { feed, item, removed, shortened }: Plan): Splice[] {
  const property = parseTree(text)?.children?.findLast((each) => keyOf(each) === "items");
  const list = property?.children?.[1];
  const items = list?.children;
  if (property === undefined || list === undefined || items?.length !== feed.items.length) {
    throw needsRepair("MissingField", '"items" must be an array of objects', null);
  }
  const newline = newlineOf(text);
  const outer = marginOf(spaceBefore(text, property.offset));
  const closing = outer === null ? "" : newline + outer;
  const [first] = items;
  const space = first ? spaceBefore(text, first.offset) : closing + (outer ?? "");
  const margin = marginOf(space) ?? outer ?? "";
  const firstKey = first?.children?.[0];
  const inner = firstKey ? marginOf(spaceBefore(text, firstKey.offset)) : outer && margin + outer;
  const layout = { pretty: inner !== null, margin, indent: inner?.slice(margin.length), newline };
  const written = space + writeItem(item, "json", { ...layout, feed });
  const start = list.offset + 1;
  if (first === undefined) return [{ start, end: endOf(list) - 1, text: written + closing }];

  const splices = [{ start, end: start, text: written + (removed.has(0) ? "" : ",") }];
  for (const [index, node] of items.entries()) {
    const summary = shortened.get(index);
    // An item goes with the comma before it. The first has none, and is given none.
    if (removed.has(index))
      splices.push({ start: index === 0 ? start : endOf(items[index - 1] as Node), end: endOf(node), text: "" });
    else if (summary !== undefined) splices.push(...shorten(text, node, summary));
  }
  return splices;
}

/** An item must have a body, so its summary becomes that. */
function shorten(text: string, { children = [] }: Node, summary: string): Splice[] {
  const bodies = [...children.entries()].filter(([, property]) => /^content_(html|text)$/.test(keyOf(property)));
  return bodies.map(([index, property], count) => {
    const end = endOf(property);
    if (count > 0) return { start: endOf(children[index - 1] as Node), end, text: "" };
    const [key, value] = property.children as [Node, Node];
    return {
      start: key.offset,
      end,
      text: `"content_text"${text.slice(endOf(key), value.offset)}${JSON.stringify(summary)}`,
    };
  });
}

function keyOf(property: Node): string {
  return property.children?.[0]?.value;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

import { addTo } from "@moonfeed/core/internal";
import type { Content, Edit } from "../document.ts";
import { inside, type Layout, lineOf, marginOf, newlineOf, spaceBefore } from "../text/layout.ts";
import type { Piece, Splice } from "../text/pieces.ts";
import type { JsonPart } from "./part.ts";

type ListEdit = Extract<Edit, { kind: "insert" | "remove" }>;

/** Turns edits into splices, laid out as the text around them is. */
export class JsonSplicer {
  #text: string;
  #style: Omit<Layout, "margin">;
  #colon: string;

  constructor(root: JsonPart) {
    const { source, children } = root;
    const first = children[0] as JsonPart;
    this.#text = source;
    this.#style = { newline: newlineOf(source), indent: marginOf(spaceBefore(source, first.start)) ?? "" };
    this.#colon = source.slice(source.lastIndexOf('"', first.valueStart - 1) + 1, first.valueStart);
  }

  splices(edits: Edit[]): Splice[] {
    const splices: Splice[] = [];
    const lists = new Map<JsonPart, ListEdit[]>();
    for (const edit of edits) {
      if (edit.kind === "insert") addTo(lists, edit.parent as JsonPart, edit);
      else if (edit.kind === "remove") addTo(lists, (edit.part as JsonPart).parent as JsonPart, edit);
      else splices.push(this.#change(edit));
    }
    return splices.concat([...lists].flatMap(([parent, changes]) => this.#changeList(parent, changes)));
  }

  #change(edit: Exclude<Edit, ListEdit>): Splice {
    const { start, valueStart, end } = edit.part as JsonPart;
    const content = edit.kind === "text" ? edit.like : edit.content;
    if (Array.isArray(content)) return { start, end, pieces: content };
    if (content === undefined)
      return { start: valueStart, end, pieces: [JSON.stringify((edit as { text: string }).text)] };
    return { start: valueStart, end, pieces: [this.#value(content as JsonPart, this.#layoutAt(start))] };
  }

  /** An entry is removed with the comma before it. The first entry that stays has none. */
  #changeList(parent: JsonPart, edits: ListEdit[]): Splice[] {
    const { children } = parent;
    const removed = new Set(edits.flatMap((edit) => (edit.kind === "remove" ? [edit.part] : [])));
    const outer = this.#layoutAt(parent.start);
    const sample = children[1] ?? children[0];
    const space = sample ? spaceBefore(this.#text, sample.start) : lineOf(inside(outer));
    const layout = { ...this.#style, margin: marginOf(space) };
    // A feed's own keys go before its items.
    const last = children.findLast(({ key }) => key !== "items");
    const added = new Map<object | undefined, Piece[][]>();
    for (const edit of edits) {
      if (edit.kind === "insert")
        addTo(added, edit.before ? undefined : (edit.after ?? last), this.#entry(edit.content, layout));
    }

    const splices: Splice[] = [];
    const leading = added.get(undefined) ?? [];
    let firstKept: JsonPart | undefined;
    for (const [index, child] of children.entries()) {
      const following = added.get(child) ?? [];
      if (!removed.has(child)) firstKept ??= child;
      else if (firstKept) splices.push({ start: (children[index - 1] as JsonPart).end, end: child.end, pieces: [] });
      if (firstKept === undefined) for (const entry of following) leading.push(entry);
      else if (following.length > 0) {
        splices.push({
          start: child.end,
          end: child.end,
          pieces: following.flatMap((entry) => [`,${space}`, ...entry]),
        });
      }
    }
    const pieces = leading.flatMap((entry) => [...entry, `,${space}`]);
    const [first] = children;
    if (first && firstKept) return [...splices, { start: first.start, end: firstKept.start, pieces }];
    const opening = first ? spaceBefore(this.#text, first.start) : space;
    const closing = first ? spaceBefore(this.#text, parent.end - 1) : lineOf(outer);
    const all = pieces.length === 0 ? [] : [opening, ...pieces.slice(0, -1), closing];
    return [{ start: parent.valueStart + 1, end: parent.end - 1, pieces: all }];
  }

  #entry(content: Content, layout: Layout): Piece[] {
    return Array.isArray(content) ? content : [this.#member(content as JsonPart, layout)];
  }

  #member(part: JsonPart, layout: Layout): string {
    const hasKey = part.valueStart > part.start;
    return (hasKey ? JSON.stringify(part.key) + this.#colon : "") + this.#value(part, layout);
  }

  #value(part: JsonPart, layout: Layout): string {
    const { children, value } = part;
    if (children.length === 0) return value;
    const inner = inside(layout);
    const entries = children.map((child) => lineOf(inner) + this.#member(child, inner));
    return value.charAt(0) + entries.join(",") + lineOf(layout) + value.slice(-1);
  }

  #layoutAt(index: number): Layout {
    return { ...this.#style, margin: marginOf(spaceBefore(this.#text, index)) };
  }
}

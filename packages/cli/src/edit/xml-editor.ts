import type { Element } from "@moonfeed/xmlmini";
import { type Layout, marginOf, newlineOf, type Splice, spaceBefore } from "./splice.ts";

/** Makes an element's markup. */
type Render = (layout: Layout) => string;

const TAG_OR_CDATA = /<!\[CDATA\[.*?\]\]>|<\/?(?=[\w-]+[\s/>])/gs;
const DECLARATION = / (xmlns(?::[\w-]+)?)="([^"]*)"/g;

/** Collects changes to a well-formed document that was scanned in one piece, laid out as the text around them is. */
export class XmlEditor {
  #text: string;
  #newline: Layout["newline"];
  #indent: string;
  #splices: Splice[] = [];
  #appended = new Map<Element, string>();

  /** The first of `samples` whose first child starts a line shows what one level of indentation is. */
  constructor(text: string, samples: Element[]) {
    this.#text = text;
    this.#newline = newlineOf(text);
    const indents = samples.map((sample) =>
      marginOf(spaceBefore(text, sample.children[0]?.start ?? 0))?.slice(this.#margin(sample)?.length),
    );
    this.#indent = indents.find((indent) => indent !== undefined) ?? "  ";
  }

  /** Puts a new element before `sibling`, or with none at the end of `parent`. */
  insert(parent: Element, sibling: Element | undefined, render: Render): void {
    const space = sibling ? spaceBefore(this.#text, sibling.start) : this.#spaceInside(parent);
    const markup = space + this.#render(parent, space, render);
    if (sibling === undefined) this.#appended.set(parent, (this.#appended.get(parent) ?? "") + markup);
    else this.#splices.push({ start: sibling.start - space.length, end: sibling.start - space.length, text: markup });
  }

  /** Removes an element, with the white space before it. */
  remove({ start, end }: Element): void {
    this.#splices.push({ start: start - spaceBefore(this.#text, start).length, end, text: "" });
  }

  /** Replaces what an element holds with text that needs no escaping. */
  setText(element: Element, text: string): void {
    const { contentStart, contentEnd, end } = element;
    if (contentStart === end) this.#splices.push(this.#opened(element, text));
    else {
      // Comments and white space around the old value stay.
      const old = element.value();
      const at =
        old === null
          ? -1
          : this.#text
              .slice(contentStart, contentEnd)
              .replace(/<!--.*?-->/gs, blank)
              .indexOf(old);
      const start = contentStart + Math.max(at, 0);
      this.#splices.push({ start, end: old === null ? start : at < 0 ? contentEnd : start + old.length, text });
    }
  }

  /** All the changes. */
  finish(): Splice[] {
    const appended = Array.from(this.#appended, ([parent, markup]) => {
      const margin = this.#margin(parent);
      const closing = margin === null ? "" : this.#newline + margin;
      if (parent.contentStart === parent.end) return this.#opened(parent, markup + closing);
      const start = parent.contentEnd - spaceBefore(this.#text, parent.contentEnd).length;
      return { start, end: start, text: parent.contentStart === parent.contentEnd ? markup + closing : markup };
    });
    return [...this.#splices, ...appended];
  }

  #opened({ end, name }: Element, content: string): Splice {
    return { start: end - "/>".length, end, text: `>${content}</${name.written}>` };
  }

  #margin({ start }: Element): string | null {
    return start === 0 && this.#text.trimEnd().includes(this.#newline) ? "" : marginOf(spaceBefore(this.#text, start));
  }

  #spaceInside(parent: Element): string {
    const last = parent.children.at(-1);
    if (last !== undefined) return spaceBefore(this.#text, last.start);
    const margin = this.#margin(parent);
    return margin === null ? "" : this.#newline + margin + this.#indent;
  }

  #render(parent: Element, space: string, render: Render): string {
    const margin = marginOf(space);
    const markup = render({ pretty: margin !== null, margin: margin ?? "", indent: this.#indent, newline: "\n" });
    return inScopeOf(parent, markup).replaceAll("\n", this.#newline);
  }
}

function blank(comment: string): string {
  return " ".repeat(comment.length);
}

/** Gives an element's own names the prefix that their namespace has in `parent`, and drops declarations in force there. */
function inScopeOf(parent: Element, markup: string): string {
  const inForce = new Map<string, string>();
  for (let element: Element | null = parent; element !== null; element = element.parent) {
    for (const { name, value } of element.attributes) if (!inForce.has(name.written)) inForce.set(name.written, value);
  }
  let prefix = "";
  const tagEnd = markup.indexOf(">");
  const startTag = markup.slice(0, tagEnd).replace(DECLARATION, (declaration, name: string, uri: string) => {
    if (inForce.get(name) === uri) return "";
    if (name !== "xmlns") return declaration;
    prefix =
      [...inForce].find(([key, value]) => key.startsWith("xmlns:") && value === uri)?.[0].slice("xmlns:".length) ?? "";
    return prefix === "" ? declaration : "";
  });
  const scoped = startTag + markup.slice(tagEnd);
  return prefix === ""
    ? scoped
    : scoped.replace(TAG_OR_CDATA, (start) => (start.length > 2 ? start : `${start}${prefix}:`));
}

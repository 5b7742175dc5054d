import { escapeAsCdata, escapeAttribute, escapeText } from "@moonfeed/xmlmini/internal";
import type { Content, Edit, Place } from "../document.ts";
import { type Layout, lineOf, marginOf, newlineOf, spaceBefore } from "../text/layout.ts";
import type { Piece, Span, Splice } from "../text/pieces.ts";
import { elementsOf, uriIn, type XmlPart } from "./part.ts";
import { STYLESHEET } from "./stylesheets.ts";
import { attributeMarkup, markupOf, type Tag } from "./tag.ts";

/** What a splicer needs to know of its document. */
export interface XmlText {
  text: string;
  root: XmlPart;
  /** The namespace of the format's own elements. */
  ownUri: string;
  /** The first item, before which the feed's own fields go. */
  firstItem: Place | undefined;
  /** The elements whose first child shows what one level of indentation is, best first. */
  samples: Span[];
  /** A written element in the document's dialect. */
  translate(part: XmlPart): Tag;
}

/** Turns edits into splices, laid out as the text around them is. */
export class XmlSplicer {
  #document: XmlText;
  #text: string;
  #style: Omit<Layout, "margin"> | undefined;

  constructor(document: XmlText) {
    this.#document = document;
    this.#text = document.text;
  }

  splices(edits: Edit[]): Splice[] {
    const splices: Splice[] = [];
    const appended = new Map<XmlPart, { space: string; pieces: Piece[] }>();
    for (const edit of edits) {
      if (edit.kind !== "insert") {
        splices.push(this.#change(edit));
        continue;
      }
      const after = edit.after as XmlPart | undefined;
      const parent = (after?.parent ?? edit.parent) as XmlPart;
      const { content } = edit;
      if (!Array.isArray(content) && content.key.startsWith("@")) {
        const holder = edit.parent as XmlPart;
        splices.push(this.#addAttribute(holder, content as XmlPart));
        continue;
      }
      if (!Array.isArray(content) && content.key === STYLESHEET) {
        const { root } = this.#document;
        const pieces = [...this.render(content, root, ""), lineOf(this.#layout(this.#margin(root)))];
        splices.push({ start: root.start, end: root.start, pieces });
        continue;
      }
      const { firstItem } = this.#document;
      const before = edit.before ?? (firstItem?.parent === parent ? firstItem : undefined);
      const sibling = after ?? before;
      if (sibling === undefined) {
        const added = appended.get(parent) ?? { space: this.#spaceInside(parent), pieces: [] };
        added.pieces.push(added.space, ...this.render(content, parent, added.space));
        appended.set(parent, added);
        continue;
      }
      const space = spaceBefore(this.#text, sibling.start);
      const at = after ? after.end : sibling.start - space.length;
      splices.push({ start: at, end: at, pieces: [space, ...this.render(content, parent, space)] });
    }
    for (const [parent, { pieces }] of appended) splices.push(this.#append(parent, pieces));
    return splices;
  }

  /** Content as it is to stand in `parent`, after this white space. */
  render(content: Content, parent: XmlPart, space: string): Piece[] {
    if (Array.isArray(content)) return content;
    const part = content as XmlPart;
    if (!part.isWritten) return [{ start: part.start, end: part.end }];
    if (part.key === STYLESHEET) return [part.markup];
    const { ownUri, translate } = this.#document;
    return [markupOf(translate(part), parent, ownUri, this.#layout(marginOf(space)))];
  }

  #change(edit: Exclude<Edit, { kind: "insert" }>): Splice {
    const part = edit.part as XmlPart;
    const { start, end } = part;
    if (edit.kind === "text") return this.#setText(part, edit.text, edit.like as XmlPart | undefined);
    const space = spaceBefore(this.#text, start);
    if (edit.kind === "remove") return { start: start - space.length, end, pieces: [] };
    const { content } = edit;
    if (!Array.isArray(content) && content.key.startsWith("@")) return this.#setText(part, content.text ?? "");
    return { start, end, pieces: this.render(content, part.parent as XmlPart, space) };
  }

  #setText(part: XmlPart, text: string, like?: XmlPart): Splice {
    const { contentStart, contentEnd } = part;
    if (part.key === STYLESHEET) return { start: contentStart, end: contentEnd, pieces: [text] };
    if (part.key.startsWith("@")) {
      const value = escapeAttribute(text);
      const quoted = this.#text[contentEnd] === "'" ? value.replaceAll("'", "&apos;") : value;
      return { start: contentStart, end: contentEnd, pieces: [quoted] };
    }
    const { start, end } = valueSpan(this.#text, contentStart, contentEnd);
    const isCdata = start === end ? like?.markup.includes("<![CDATA[") : this.#text.startsWith("<![CDATA[", start);
    const escaped = isCdata && text !== "" ? escapeAsCdata(text) : escapeText(text);
    const pieces = [escaped.includes("\n") ? escaped.replaceAll("\n", this.#layout(null).newline) : escaped];
    return contentStart === part.end ? opened(part, pieces) : { start, end, pieces };
  }

  #addAttribute(element: XmlPart, { name, uri, text }: XmlPart): Splice {
    const tagEnd = element.contentStart - (element.contentStart === element.end ? "/>" : ">").length;
    const at = tagEnd - spaceBefore(this.#text, tagEnd).length;
    const [prefix = ""] = name.split(":");
    const declaration = uri === "" || uriIn(element, prefix) === uri ? "" : attributeMarkup(`xmlns:${prefix}`, uri);
    return { start: at, end: at, pieces: [attributeMarkup(name, text ?? "") + declaration] };
  }

  #append(parent: XmlPart, pieces: Piece[]): Splice {
    const closing = lineOf(this.#layout(this.#margin(parent)));
    if (parent.contentStart === parent.end) return opened(parent, [...pieces, closing]);
    const start = parent.contentEnd - spaceBefore(this.#text, parent.contentEnd).length;
    return { start, end: start, pieces: parent.contentStart === parent.contentEnd ? [...pieces, closing] : pieces };
  }

  #spaceInside(parent: XmlPart): string {
    const last = elementsOf(parent).findLast((child) => child.parent === parent);
    if (last !== undefined) return spaceBefore(this.#text, last.start);
    const layout = this.#layout(this.#margin(parent));
    return layout.margin === null ? "" : lineOf(layout) + layout.indent;
  }

  #margin({ start }: Span): string | null {
    return start === 0 && /[\n\r]\s*\S/.test(this.#text) ? "" : marginOf(spaceBefore(this.#text, start));
  }

  #layout(margin: string | null): Layout {
    const text = this.#text;
    const indentIn = (sample: Span) => {
      const child = text.indexOf("<", sample.start + 1);
      const isChild = child >= 0 && child < sample.end && text[child + 1] !== "/";
      return isChild ? marginOf(spaceBefore(text, child))?.slice(this.#margin(sample)?.length) : undefined;
    };
    this.#style ??= {
      newline: newlineOf(text),
      indent: this.#document.samples.map(indentIn).find((indent) => indent !== undefined) ?? "  ",
    };
    return { ...this.#style, margin };
  }
}

/** Gives content to an element that was written with no end tag. */
function opened({ end, name }: XmlPart, content: Piece[]): Splice {
  return { start: end - "/>".length, end, pieces: [">", ...content, `</${name}>`] };
}

/** An element's content, less the white space and comments around it. */
function valueSpan(text: string, from: number, to: number): Span {
  let start = from;
  let end = to;
  while (start < end) {
    if (text.charCodeAt(start) <= 32) start++;
    else if (text.startsWith("<!--", start)) start = text.indexOf("-->", start) + "-->".length;
    else break;
  }
  while (start < end) {
    const comment = text.endsWith("-->", end) ? text.slice(start, end).lastIndexOf("<!--") : -1;
    if (text.charCodeAt(end - 1) <= 32) end--;
    else if (
      comment >= 0 &&
      text.indexOf("-->", start + comment) === end - 3 &&
      !text.slice(start + comment, end).includes("]]>")
    )
      end = start + comment;
    else break;
  }
  return start === end ? { start: from, end: from } : { start, end };
}

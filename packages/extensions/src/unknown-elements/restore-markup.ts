import { addTo, type CheckedCommon, escapeHtml, type Fields } from "@moonfeed/core/internal";
import { type XmlAttributes, type XmlValue, XmlWriter } from "@moonfeed/xmlmini/internal";
import { isWrittenBack, placeByIndex, placeByLabel } from "./markup-fields.ts";
import { ATOM_URI } from "./usual-prefixes.ts";
import { attributesOf, nameOf, writeElement } from "./write-element.ts";

type Format = "rss" | "atom";

/** An open element, with what was kept of it. */
interface Frame {
  /** Its children that were kept whole and are still to be written. */
  elements: Fields[];
  /** What was kept of its other children, by place. */
  inside: Map<string, Fields[]>;
  /** How many children of each name have been written. */
  counts: Map<string, number>;
}

/** An XML writer that adds to each element what `unknownElements` kept of it, so the formats need not know. */
class RestoringWriter extends XmlWriter {
  #frames: Frame[] = [];
  #format: Format = "rss";
  /** The parts for the next channel, feed, item or entry. */
  #expected: Fields[] = [];

  expect(parts: Fields[], format: Format): void {
    this.#expected = parts;
    this.#format = format;
  }

  has(name: string): boolean {
    return this.#frames.at(-1)?.inside.has(placeByIndex(name, 0)) ?? false;
  }

  keeps(name: string): boolean {
    return this.#frames.at(-1)?.elements.some((element) => nameOf(this, element, true).written === name) ?? false;
  }

  override open(name: string, attributes?: XmlAttributes): void {
    if (name === "rss" && this.#frames.length === 0) {
      super.open(name, this.#merge(attributes, this.#expected, "rootAttributes"));
      this.#frames.push(frameOf([]));
    } else this.#open(name, attributes, [...this.#expected.splice(0), ...this.#take(name, attributes, null)]);
  }

  override close(): void {
    this.writeKeptElements();
    this.#frames.pop();
    super.close();
  }

  override text(name: string, value: XmlValue, attributes?: XmlAttributes): void {
    if (value === null || value === undefined) return;
    const merged = this.#merge(attributes, this.#take(name, attributes, value));
    const type = attributes?.type ? null : merged.type;
    const isAtomHtml = this.#format === "atom" && !name.includes(":") && (type === "html" || type === "xhtml");
    // Text that may have been escaped for readers who guess must not be called plain.
    if (type === "plain" && String(value).includes("&")) merged.type = null;
    if (isAtomHtml) merged.type = "html";
    super.text(name, isAtomHtml ? escapeHtml(String(value)) : value, merged);
  }

  override cdata(name: string, value: string | null | undefined, attributes?: XmlAttributes): void {
    if (value === null || value === undefined) return;
    super.cdata(name, value, this.#merge(attributes, this.#take(name, attributes, null)));
  }

  override empty(name: string, attributes?: XmlAttributes): void {
    const rests = this.#take(name, attributes, null);
    if (rests.some((rest) => rest.objects("elements").length > 0)) {
      this.#open(name, attributes, rests);
      this.close();
    } else super.empty(name, this.#merge(attributes, rests));
  }

  /** Writes the open element's whole children, but for those of a name that has been written from the model. */
  writeKeptElements(): void {
    const frame = this.#frames.at(-1);
    if (frame === undefined || frame.elements.length === 0) return;
    const named = frame.elements.splice(0).map((element) => ({ element, name: nameOf(this, element, true) }));
    const defaultUri = this.#format === "atom" ? ATOM_URI : "";
    const missing = named.filter(({ name }) => !frame.counts.has(name.written.toLowerCase()));
    for (const { element, name } of missing) writeElement(this, element, name, defaultUri, 1);
  }

  #open(name: string, attributes: XmlAttributes | undefined, rests: Fields[]): void {
    super.open(name, this.#merge(attributes, rests));
    this.#frames.push(frameOf(rests));
  }

  /** Counts a child of the open element, and returns what was kept of it. */
  #take(name: string, attributes: XmlAttributes | undefined, text: XmlValue): Fields[] {
    const frame = this.#frames.at(-1);
    if (frame === undefined) return [];
    const key = name.toLowerCase();
    const index = frame.counts.get(key) ?? 0;
    frame.counts.set(key, index + 1);
    if (frame.inside.size === 0) return [];
    const label = attributes?.href ?? attributes?.url ?? attributes?.term ?? text ?? "";
    const rel = key.endsWith("link") && attributes?.rel ? `${attributes.rel} ` : "";
    const rests = frame.inside.get(placeByLabel(key, `${rel}${label}`)) ?? frame.inside.get(placeByIndex(key, index));
    return rests?.splice(-1) ?? [];
  }

  /** A value from the model wins. */
  #merge(attributes: XmlAttributes | undefined, rests: Fields[], key = "attributes"): Record<string, XmlValue> {
    const merged: Record<string, XmlValue> = Object.assign(Object.create(null), attributes);
    for (const rest of rests) {
      for (const [name, value] of Object.entries(attributesOf(this, rest.objects(key), false))) merged[name] ??= value;
    }
    return merged;
  }
}

function frameOf(rests: Fields[]): Frame {
  const inside = new Map<string, Fields[]>();
  // In reverse, since those of one place are taken from the end.
  for (const rest of rests.flatMap((each) => each.objects("inside")).reverse()) {
    addTo(inside, rest.requiredString("place"), rest);
  }
  return { elements: rests.flatMap((rest) => rest.objects("elements")), inside, counts: new Map() };
}

/** The class to write a feed and its items with: the plain, quick one unless some markup was kept. */
export function writerClassFor(first: CheckedCommon, items: readonly CheckedCommon[] = []): typeof XmlWriter {
  const hasMarkup = ({ extensions }: CheckedCommon) => Boolean(extensions?.data.markup);
  return hasMarkup(first) || items.some(hasMarkup) ? RestoringWriter : XmlWriter;
}

/** Says which feed or item is about to be opened. */
export function expectMarkup(xml: XmlWriter, { extensions, fields }: CheckedCommon, format: Format): void {
  if (!(xml instanceof RestoringWriter)) return;
  const markup = extensions?.object("markup");
  xml.expect(markup?.objects("parts").filter((part) => isWrittenBack(part, markup, fields, format)) ?? [], format);
}

/** Whether the open item had an element of this name, as far as its kept markup tells. */
export function hadElement(xml: XmlWriter, name: string): boolean {
  return xml instanceof RestoringWriter && xml.has(name);
}

/** Whether a child of this name was kept whole, and is still to be written in the open element. */
export function keepsElement(xml: XmlWriter, name: string): boolean {
  return xml instanceof RestoringWriter && xml.keeps(name);
}

/** Writes the kept children of the open feed now, since they belong before its items. */
export function writeKeptElements(xml: XmlWriter): void {
  if (xml instanceof RestoringWriter) xml.writeKeptElements();
}

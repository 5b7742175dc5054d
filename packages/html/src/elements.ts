import { intern } from "@moonfeed/xmlmini/internal";
import { ATTRIBUTE_START, addNames, ELEMENT_START } from "./walk/trie.ts";

/** On the allow-list. */
export const KEPT = 1;
/** Has no content and no end tag. */
export const VOID = 2;
/** Ends an open paragraph. */
export const BLOCK = 4;
/** Goes with all of its content. */
export const HIDDEN = 8;
/** Its content is text, whatever it looks like. */
export const LITERAL = 16;
/** Starts SVG or MathML. */
export const FOREIGN = 32;
/** Describes SVG or MathML, where it is not shown. */
export const ANNOTATION = 64;
/** `p`. */
export const PARAGRAPH = 128;
/** `h1` to `h6`. */
export const HEADING = 256;
/** `a`. */
export const ANCHOR = 512;
/** `pre`. */
export const PREFORMATTED = 1 << 10;
/** `ul`, `ol` and `dl`. */
export const LIST = 1 << 11;
/** `li`, `dt` and `dd`. */
export const ITEM = 1 << 12;
/** `ruby`. */
const RUBY = 1 << 13;
/** `table`. */
export const TABLE = 1 << 14;
/** `thead`, `tbody` and `tfoot`. */
export const ROWS = 1 << 15;
/** `tr`. */
export const ROW = 1 << 16;
/** `colgroup`. */
export const COLUMNS = 1 << 17;
/** `td`, `th` and `caption`: where a table holds ordinary content. */
export const CELL = 1 << 18;

/** `br`. */
export const BREAK = 1 << 19;
/** May need a repair if it has any attribute. */
export const REPAIRED_WITH_ATTRIBUTES = 1 << 20;
/** Stands for every place, in an element's `conflicts`. */
export const ANYWHERE = 1 << 21;
/** May need a repair, whatever its attributes. */
export const REPAIRED = 1 << 22;

/** A gap in the text: between cells. */
export const SPACE = 1;
/** A gap in the text: between rows and list items. */
export const LINE = 2;
/** A gap in the text: between paragraphs. */
const BLANK_LINE = 3;

/** What is known about an attribute. */
export interface AttributeName {
  name: string;
  /** Its place in each element's `keeps`. */
  index: number;
  /** It may call for a repair, or change the base. */
  isHint: boolean;
  /** It is a hint, or its value is not kept unseen. */
  isChecked: boolean;
}

/** What is known about an HTML element. */
export interface Element {
  name: string;
  flags: number;
  /** 0, `SPACE`, `LINE` or `BLANK_LINE`. */
  gap: number;
  /** The attributes that it keeps. */
  attributes: string[];
  /** For each known attribute, a bit of its own if this element keeps it, and else 0. */
  keeps: number[];
  /** Flags of the elements that it must be a child of; 0 if it may be anywhere. */
  parents: number;
  /** Flags of the open elements in which its start tag may imply other tags. */
  conflicts: number;
}

type Row = [names: string, flags: number, gap?: number, attributes?: string, parents?: number];

const rows = (): Row[] => [
  ["abbr acronym b bdi bdo big cite dfn em i kbd mark picture s samp small span strike strong sub sup tt u var", KEPT],
  ["a", KEPT | ANCHOR, 0, "href name"],
  ["code", KEPT | REPAIRED_WITH_ATTRIBUTES, 0, "class"],
  ["q del ins time", KEPT, 0, "cite datetime"],
  ["ruby", KEPT | RUBY],
  ["rp rt", KEPT, 0, "", RUBY],
  ["br", KEPT | VOID | BREAK, LINE],
  ["wbr", KEPT | VOID],
  ["img source", KEPT | VOID | REPAIRED, 0, "src alt width height srcset sizes type media"],
  ["track", KEPT | VOID, 0, "src kind srclang label"],
  ["audio video", KEPT | REPAIRED, SPACE, "src poster width height controls loop muted"],
  ["p", KEPT | BLOCK | PARAGRAPH, BLANK_LINE],
  ["h1 h2 h3 h4 h5 h6", KEPT | BLOCK | HEADING, BLANK_LINE],
  ["div address center figcaption summary", KEPT | BLOCK, LINE],
  ["article aside figure footer header hgroup section", KEPT | BLOCK, BLANK_LINE],
  ["blockquote", KEPT | BLOCK, BLANK_LINE, "cite"],
  ["details", KEPT | BLOCK, BLANK_LINE, "open"],
  ["pre", KEPT | BLOCK | PREFORMATTED | REPAIRED, BLANK_LINE, "class"],
  ["hr", KEPT | BLOCK | VOID, BLANK_LINE],
  ["ul ol dl", KEPT | BLOCK | LIST, BLANK_LINE, "start reversed type"],
  ["li dt dd", KEPT | BLOCK | ITEM, LINE, "value"],
  ["table", KEPT | BLOCK | TABLE, BLANK_LINE],
  ["caption", KEPT | CELL, LINE, "", TABLE],
  ["colgroup", KEPT | COLUMNS, 0, "span", TABLE],
  ["col", KEPT | VOID, 0, "span", TABLE | COLUMNS],
  ["thead tbody tfoot", KEPT | ROWS, LINE, "", TABLE],
  ["tr", KEPT | ROW, LINE, "", TABLE | ROWS],
  ["td th", KEPT | CELL, SPACE, "colspan rowspan scope", TABLE | ROWS | ROW],
  ["style title template noembed noframes", HIDDEN],
  ["script", HIDDEN | REPAIRED],
  ["select textarea", HIDDEN, SPACE],
  ["iframe", HIDDEN | REPAIRED, SPACE],
  ["xmp plaintext", LITERAL, LINE],
  ["svg", FOREIGN],
  ["math", FOREIGN | REPAIRED],
  ["annotation annotation-xml desc metadata", ANNOTATION],
  ["body dialog dir fieldset form legend main menu nav search", 0, LINE],
  ["button option text", 0, SPACE],
  ["blink canvas data font head html label marquee nobr", 0],
  ["noscript object", REPAIRED],
  ["area base link meta", VOID],
  ["embed input param", VOID | REPAIRED],
];

/** The known elements and attributes. */
export interface Known {
  byName: Map<string, Element>;
  /** By the states of the trie. */
  elements: (Element | undefined)[];
  attributes: (AttributeName | undefined)[];
}

// Built on first use, so that importing does no work.
let built: Known | undefined;

/** The known elements and attributes. */
export function known(): Known {
  built ??= build();
  return built;
}

function build(): Known {
  const byName = new Map<string, Element>();
  const table = rows();
  const hints = ["xml:base", "class", "style", "hidden", "aria-hidden", "data-lang", "data-language"];
  const attributesOf = ([, , , own]: Row) => `${own ? `${own} ` : ""}id title lang dir`.split(" ");
  const attributeNames = [...new Set([...hints, ...table.flatMap(attributesOf)])].map(intern);
  for (const row of table) {
    const [names, flags, gap = 0, , parents = 0] = row;
    const attributes = attributesOf(row);
    const keeps = attributeNames.map((name) => (attributes.includes(name) ? 1 << attributes.indexOf(name) : 0));
    const conflicts =
      (parents || flags & ITEM ? ANYWHERE : 0) | (flags & BLOCK && PARAGRAPH) | (flags & (ANCHOR | HEADING));
    for (const name of names.split(" ").map(intern))
      byName.set(name, { name, flags, gap, attributes, keeps, parents, conflicts });
  }
  const attributes = attributeNames.map((name, index) => {
    const isHint = index < hints.length;
    return { name, index, isHint, isChecked: isHint || /^(?:href|src|poster|srcset|cite|id|name)$/.test(name) };
  });
  return {
    byName,
    elements: addNames(ELEMENT_START, byName.values()),
    attributes: addNames(ATTRIBUTE_START, attributes),
  };
}

/** The known element with this lower-case name. */
export function elementNamed(name: string): Element | undefined {
  return known().byName.get(name);
}

import { compile } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { selfAndAncestors } from "./outline.ts";

const MAX_CLASSES = 12;
const MAX_ANCESTORS = 8;
const MAX_TRIES = 200;
const IDENTIFIER = /^[a-z_][\w-]*$/i;
/** A CSS module's class, whose end changes with each build: `Card_title__x7Kq2`. */
const MODULE_CLASS = /^([a-z][\w-]+?(?:__|--))(?=[\w-]*(?:\d|[a-z][A-Z]))[\w-]{5,8}$/i;
const GENERATED =
  /^(?:css|sc|jsx|svelte|astro|emotion)-|^_|\d{3}|\d[a-z]+\d|[a-z]\d+[a-z]|^(?=(?:.*[A-Z]){2})[a-zA-Z]{5,7}$/;
/** Classes for looks or for a state, such as `active`. They change, so a selector should not name them. */
const UNSTABLE_CLASS =
  /\d|^.{1,2}$|^(?:[mp][trblxy]?|[wh]|text|font|bg|border|rounded|shadow|flex|grid|gap|space|items|justify|leading|tracking|col|d|is|has|no|max|min|line|lh|overflow|align|float|tag|category|status|format|type)(?:-|$)|^(?:block|inline|relative|absolute|group|clearfix|odd|even|first|last|active|sticky|left|right|center|small|large|bold|truncate|underline|transition|container|wrapper|inner)$/;
const MEANINGFUL =
  /post|entry|item|article|story|card|teaser|news|topic|thread|result|product|release|title|headline|date|time|summary|excerpt|desc|next|older/i;
const MAX_CELLS = 40;
/** The start of an address that all items may share, as `/threads/` or `viewtopic.php` is. */
const LINK_FOLDER = /^(?:\/|\.\/)?[a-z_-]+(?:\/|\.php)/i;
/** A link to a file of the page's own folder, and not up or to another order of its index. */
const LINK_IN_FOLDER = "a[href]:not([href^='/'], [href^='?'], [href^='..'], [href*=':'])";
/** Attributes that may be all that tells an element from its neighbours. */
const MARKER_ATTRIBUTE = /^(?:data-(?!v-|astro|react)[a-z-]+|itemscope|valign|bgcolor|border|colspan|width)$/;
const SEMANTIC_TAG = /^(?:article|main|time|h[1-6]|img|dt|dd)$/;
const SEMANTIC_ATTRIBUTES = ["itemprop", "itemtype", "data-testid", "role", "rel"];

/** A selector, and how likely it is to break: lower is better. */
export interface Candidate {
  css: string;
  cost: number;
}

/** The classes of an element that a selector can name as they are. */
export function classesOf({ attribs }: Element): string[] {
  const classes = attribs.class?.split(/\s+/).filter((name) => IDENTIFIER.test(name)) ?? [];
  return [...new Set(classes)].slice(0, MAX_CLASSES);
}

/** Selectors for an element by its own tag, classes and attributes. */
export function ownSelectors(element: Element): Candidate[] {
  const { name, attribs } = element;
  const tag = IDENTIFIER.test(name) ? name : "*";
  const candidates = [{ css: tag, cost: SEMANTIC_TAG.test(tag) ? 1 : /^(?:div|span|\*)$/.test(tag) ? 3.5 : 2.5 }];
  const classes = classesOf(element);
  for (const one of classes) {
    const stem = MODULE_CLASS.exec(one)?.[1];
    const isBuilt = stem !== undefined && /\d|[A-Z]/.test(one.slice(stem.length));
    const cost = isBuilt ? 2.4 : costOfClass(one, classes.length);
    const css = isBuilt ? `[class*=${stem}]` : `.${one}`;
    candidates.push({ css, cost }, { css: tag + css, cost: cost + 0.3 });
  }
  if (IDENTIFIER.test(attribs.id ?? "") && !GENERATED.test(attribs.id ?? ""))
    candidates.push({ css: `#${attribs.id}`, cost: 1.8 });
  for (const attribute of SEMANTIC_ATTRIBUTES) {
    const value = attribs[attribute] ?? "";
    if (/^[\w:/.-]+$/.test(value)) candidates.push({ css: `${tag}[${attribute}='${value}']`, cost: 2.2 });
  }
  const column = columnOf(element);
  if (column > 0) candidates.push({ css: `td:nth-of-type(${column})`, cost: 3.2 });
  const folder = name === "a" ? LINK_FOLDER.exec(attribs.href ?? "")?.[0] : undefined;
  if (folder) candidates.push({ css: `a[href^='${folder}']`, cost: 5 });
  if (name === "a" && /^[\w%][^:/]*\/?$/.test(attribs.href ?? "")) candidates.push({ css: LINK_IN_FOLDER, cost: 7 });
  const marks = Object.keys(attribs).filter((key) => MARKER_ATTRIBUTE.test(key));
  return [...candidates, ...marks.slice(0, 3).map((key) => ({ css: `${tag}[${key}]`, cost: 6 }))];
}

function costOfClass(name: string, classCount: number): number {
  if (GENERATED.test(name)) return 14;
  if (UNSTABLE_CLASS.test(name)) return 10;
  if (MEANINGFUL.test(name)) return 1.5;
  // Where an element has many classes, most of them are for its looks.
  return classCount > 2 ? 10 : 3;
}

/** Which of its row's first cells an element is, from 1. 0 for any other. */
export function columnOf({ name, prev }: Element): number {
  let column = name === "td" ? 1 : 0;
  for (let node = prev, steps = 0; node && column > 0; node = node.prev) {
    if (++steps > MAX_CELLS) return 0;
    if ((node as Element).name === "td") column++;
  }
  return column;
}

/** Selectors for the first element of `line` that also name its ancestors, which are the rest of `line`. */
export function pathSelectors(line: Element[], name = ownSelectors): Candidate[] {
  const [own = [], ...around] = line.map((element) => name(element));
  const candidates = [...own];
  const parent = line[1] && ownSelectors(line[1])[0]?.css;
  for (const [index, outer] of around.entries()) {
    const between = line.slice(1, index + 1).reverse();
    const path = between.map((element) => `${ownSelectors(element)[0]?.css} > `).join("");
    for (const first of cheapest(outer, 4)) {
      for (const last of cheapest(own, 4)) {
        const cost = first.cost + last.cost + index * 0.1;
        candidates.push({ css: `${first.css} ${last.css}`, cost });
        candidates.push({ css: `${first.css} > ${path}${last.css}`, cost: cost + 0.2 + index });
        if (index > 1) candidates.push({ css: `${first.css} ${parent} > ${last.css}`, cost: cost + 1.5 });
      }
    }
  }
  return candidates;
}

/** The best few of some candidates, each once. */
export function cheapest(candidates: Candidate[], count: number): Candidate[] {
  const sorted = candidates.toSorted((a, b) => a.cost - b.cost || a.css.length - b.css.length);
  return [...new Map(sorted.map((one) => [one.css, one])).values()].slice(0, count);
}

/** The best selector for these elements and no others. `marks` are things in the first that may tell them from the rest. */
export function selectorFor(document: Document, elements: Element[], marks: Element[]): string {
  const all = DomUtils.findAll(() => true, document.children);
  const wanted = new Set(elements);
  const [first] = elements as [Element];
  const sample = sampleOf(elements, 20).map((element) => selfAndAncestors(element, MAX_ANCESTORS));
  const line = selfAndAncestors(first, MAX_ANCESTORS);
  const shared = (element: Element) => {
    const others = sample.map((other) => other[line.indexOf(element)]);
    const names = others.map((other) => new Set(other && ownSelectors(other).map(({ css }) => css)));
    const candidates = ownSelectors(element).filter(({ css }) => names.every((all) => all.has(css)));
    return others.every((other) => other === element) ? [...candidates, ...byPlace(element, all)] : candidates;
  };
  const plain = pathSelectors(line, shared);
  const conditions = marks.flatMap((mark) => {
    const around = selfAndAncestors(mark, MAX_ANCESTORS);
    const inner = around.slice(0, Math.max(0, around.indexOf(first)));
    const path = inner.map((element) => `> ${ownSelectors(element)[0]?.css}`).reverse();
    return inner.length > 0
      ? [...cheapest(pathSelectors(inner), 4), ...ownSelectors(mark), { css: path.join(" "), cost: 2 + path.length }]
      : [];
  });
  const narrowed = cheapest(plain, 12).flatMap((one) =>
    conditions.map(({ css, cost }) => ({ css: `${one.css}:has(${css})`, cost: one.cost + cost + 1 })),
  );

  let best = { css: first.name, faults: Number.POSITIVE_INFINITY };
  for (const { css } of cheapest([...cheapest(plain, MAX_TRIES), ...narrowed], 2 * MAX_TRIES)) {
    const matches = compile<AnyNode, Element>(css);
    let faults = 0;
    for (const element of all) {
      if (matches(element) !== wanted.has(element) && ++faults >= best.faults) break;
    }
    if (faults < best.faults) best = { css, faults };
    if (faults === 0) break;
  }
  return best.css;
}

/** Plain pages tell a table or list from another only by its place. Counting is slow, so they must have few. */
function byPlace(element: Element, all: Element[]): Candidate[] {
  const alike = /^(?:table|[oud]l)$/.test(element.name) ? all.filter(({ name }) => name === element.name) : [];
  const place = alike.filter(({ parent }) => parent === element.parent).indexOf(element) + 1;
  return place > 0 && alike.length <= MAX_CELLS ? [{ css: `${element.name}:nth-of-type(${place})`, cost: 9 }] : [];
}

/** Up to this many of a list, from all along it. */
export function sampleOf<Value>(values: Value[], count: number): Value[] {
  const step = Math.ceil(values.length / count);
  return values.filter((_, index) => index % step === 0);
}

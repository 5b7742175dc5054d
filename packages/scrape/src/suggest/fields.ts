import { tryParseDateTime } from "@moonfeed/datetime";
import type { AnyNode, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { finderOf, textBeside } from "../query.ts";
import type { Selectors } from "../source.ts";
import { type Candidate, cheapest, ownSelectors, pathSelectors, sampleOf } from "./css.ts";
import { looksLikeDate } from "./date-text.ts";
import { type Entry, isNewsLine } from "./entries.ts";
import { hrefOf, LINK_WEIGHTS, namesOf, type Outline, ownText, selfAndAncestors } from "./outline.ts";

const SAMPLE = 40;
const MAX_TRIES = 80;
const MAX_COUNTED = 300;
const MAX_ANCESTORS = 5;
const MAX_LINE = 120;
const SUMMARY_NAME = /summary|excerpt|teaser|desc|abstract|intro|lead\b|\bdek\b|standfirst|snippet|subtitle|preview/i;
const BYLINE_NAME = /meta|byline|author|tags|categor|stats|footer|comments|price|share|\bcaption|credit/i;
const ICON_NAME = /avatar|icon|emoji|logo|badge|spacer|pixel/i;
const LAZY_SOURCES = ["data-src", "data-lazy-src", "data-original"];

type Targets = Record<"title" | "link" | "pubDate" | "description" | "image", Element | undefined>;

/** The selectors of a list's fields. Each item says where it has a field, and the selector that most agree with wins. */
export function fieldsOf(all: Entry[], outline: Outline): Omit<Selectors, "item"> {
  const entries = sampleOf(all, SAMPLE);
  const items = new Set<AnyNode>(all.map(({ element }) => element));
  const parts = entries.map(({ element, followers }) =>
    DomUtils.findAll((one) => outline.has(one), [element, ...followers]),
  );
  const targets = entries.map((entry, index) => targetsOf(entry, parts[index] ?? [], outline));
  // To count an element's place takes the square of its siblings' number, and with `~` that of the items' too.
  const tooSlow = parts.some(({ length }) => length > MAX_COUNTED) ? /:nth/ : /^~.*:nth/;
  const textOf = (element: Element) => outline.get(element)?.text;

  /** `share` is the part of the items in which the selector must find the right value. */
  function choose(field: keyof Targets, read: (element: Element) => string | undefined, share: number) {
    const wanted = targets.map((one) => one[field]);
    const examples = entries.flatMap((entry, index) => (wanted[index] ? { entry, target: wanted[index] } : []));
    const candidates = sampleOf(examples, 6).flatMap(({ entry, target }) => selectorsWithin(entry, target));
    const quick = candidates.filter(({ css }) => !tooSlow.test(css));
    let best: { css: string; score: number; found: Element[] } | undefined;
    for (const { css, cost } of cheapest(quick, MAX_TRIES)) {
      const find = finderOf(css, items);
      const found = entries.map(({ element }) => find(element).find(read));
      const agreed = found.filter((one, index) => one && wanted[index] && read(one) === read(wanted[index]));
      const strays = found.filter(Boolean).length - agreed.length;
      // A sturdy selector is worth a few items that disagree, since those may be the ones that are wrong.
      const score = (agreed.length - strays / 4) / entries.length - cost / 60;
      if (agreed.length >= entries.length * share && score > (best?.score ?? -1))
        best = { css, score, found: found.filter((one) => one !== undefined) };
    }
    // What is the same in every item is a label or a placeholder. Only dates may be.
    return best && (field === "pubDate" || new Set(best.found.map(read)).size > 1) ? best : undefined;
  }

  const link = choose("link", (element) => element.attribs.href, 0.5);
  const date = choose("pubDate", (one) => one.attribs.datetime || one.attribs.content || textOf(one), 0.3);
  const image = choose("image", (element) => element.attribs[sourceOf(element)], 0.3);
  const isInTitle = date?.found.every(
    ({ attribs }) => !attribs.datetime && "raw" in tryParseDateTime(attribs.title ?? ""),
  );
  const lazy = image?.found.map(sourceOf).find((name) => name !== "src");
  const fields = {
    title: choose("title", textOf, 0.5)?.css,
    link: link && `${link.css === ":scope" ? "" : link.css}@href`,
    pubDate: date ? date.css + (isInTitle ? "@title" : "") : dateBeside(all),
    description: choose("description", textOf, 0.3)?.css,
    image: image && `${image.css}@${lazy ?? "src"}`,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, css]) => css !== undefined));
}

/** In a folder's index, or lines parted by `<br>`, the date is bare text. It is on the side where every item has one. */
function dateBeside(entries: Entry[]): string | undefined {
  const hasDates = (side: string) =>
    entries.every(({ element }) => looksLikeDate(textBeside(element, side)?.slice(0, MAX_LINE) ?? "", "within"));
  return ["text-after", "text-before"].filter(hasDates).map((side) => `@${side}`)[0];
}

/** The selectors that lead from an item to an element in it, or in a sibling of it. */
function selectorsWithin({ element, followers }: Entry, target: Element): Candidate[] {
  if (target === element) return [{ css: ":scope", cost: 1 }];
  const line = selfAndAncestors(target);
  const top = line.find((one) => one === element || followers.includes(one)) as Element;
  const inner = line.slice(0, line.indexOf(top));
  const counted = (one: Element) => {
    const { css } = ownSelectors(one)[0] as Candidate;
    const place =
      DomUtils.getSiblings(one)
        .filter((other) => (other as Element).name === one.name)
        .indexOf(one) + 1;
    return { css: `${css}:nth-of-type(${place})`, cost: 6 };
  };
  const path = (name: (one: Element) => Candidate | undefined) =>
    inner
      .map((one) => `> ${name(one)?.css}`)
      .reverse()
      .join(" ");
  const candidates = [
    ...pathSelectors(inner.slice(0, MAX_ANCESTORS), (one) => [...ownSelectors(one), counted(one)]),
    { css: path((one) => ownSelectors(one)[0]), cost: 3 + inner.length },
    { css: path(counted), cost: 7 + inner.length },
  ];
  if (top === element) return candidates;
  const before = followers.slice(0, followers.indexOf(top)).map((one) => `+ ${ownSelectors(one)[0]?.css} `);
  const steps = cheapest(ownSelectors(top), 3).flatMap(({ css, cost }) => [
    { css: `${before.join("")}+ ${css}`, cost: cost + 2 * before.length },
    { css: `~ ${css}`, cost: cost + 0.2 },
  ]);
  if (top === target) return steps;
  return steps.flatMap((step) =>
    cheapest(candidates, 12).map(({ css, cost }) => ({ css: `${step.css} ${css}`, cost: step.cost + cost })),
  );
}

function targetsOf(entry: Entry, parts: Element[], outline: Outline): Targets {
  const { element, link, heading, title, date } = entry;
  const anchor =
    heading &&
    DomUtils.findOne(({ name, attribs }) => name === "a" && /^#./.test(attribs.href ?? ""), [heading.element]);
  const taken = new Set(
    [title, date && date.weight > 1 ? date.element : undefined].flatMap((one) => (one ? selfAndAncestors(one) : [])),
  );
  const isFree = (one: Element) => !taken.has(one) && !(title && selfAndAncestors(one).includes(title));
  const description = summaryOf(parts.filter(isFree), element, outline);
  // A date inside a title or summary is part of the story, not the item's date. A release's heading is the exception.
  const isInStory =
    date?.weight === 1 && [title, description].some((one) => one && selfAndAncestors(date.element).includes(one));
  return {
    title,
    link:
      link && link.weight > (isNewsLine(entry) ? LINK_WEIGHTS.label : LINK_WEIGHTS.inProse)
        ? link.element
        : (anchor ?? undefined),
    pubDate: isInStory && !isNewsLine(entry) && !(title === heading?.element && !link) ? undefined : date?.element,
    description,
    image: parts.find(isPicture),
  };
}

/** An item's teaser. Bylines are left out, since their counts and ages would make the item "updated" at each check. */
function summaryOf(parts: Element[], item: Element, outline: Outline): Element | undefined {
  const isByline = (part: Element) => {
    const line = selfAndAncestors(part, 3);
    const own = line.includes(item) ? line.slice(0, line.indexOf(item)) : line;
    const { text = "", length = 0 } = outline.get(part) ?? {};
    const hasCounts =
      length < 80 && (looksLikeDate(text, "within") || /^by |\d+ (?:comment|repl|view|point|min)/i.test(text));
    return hasCounts || own.some((one) => BYLINE_NAME.test(namesOf(one)));
  };
  const isList = (part: Element) => /^[ou]l$/.test(part.name) && part.parent === item.parent;
  const texts = parts.filter((part) => (outline.get(part)?.length ?? 0) >= 15 && !hrefOf(part) && !isByline(part));
  return (
    texts.find((part) => SUMMARY_NAME.test(namesOf(part))) ??
    texts.find((part) => isList(part) || ownText(part).length >= (/^(?:p|dd)$/.test(part.name) ? 20 : 40))
  );
}

function isPicture(element: Element): boolean {
  const source = element.attribs[sourceOf(element)];
  if (element.name !== "img" || !source || source.startsWith("data:")) return false;
  const isIcon = selfAndAncestors(element, 2).some((one) => ICON_NAME.test(namesOf(one))) || ICON_NAME.test(source);
  return !isIcon && !(Number(element.attribs.width) < 48);
}

function sourceOf({ attribs }: Element): string {
  return LAZY_SOURCES.find((name) => attribs[name]) ?? "src";
}

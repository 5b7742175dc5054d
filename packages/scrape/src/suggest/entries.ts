import { type Element, isTag } from "domhandler";
import { DomUtils } from "htmlparser2";
import { NUMERIC_DAY } from "../dates/numeric.ts";
import { looksLikeDate, opensWithDate } from "./date-text.ts";
import {
  addParts,
  type Contents,
  emptyContents,
  LINK_WEIGHTS,
  type Outline,
  ownText,
  parentOf,
  selfAndAncestors,
} from "./outline.ts";

/** The most siblings that one item is spread over, as far as its fields are looked for. */
const MAX_FOLLOWERS = 6;
/** A release's number. */
export const VERSION = /\bv?\d+\.\d+/;

/** One item of a list. */
export interface Entry extends Contents {
  element: Element;
  title: Element | undefined;
  /** The siblings after it that belong to it, as a `dd` does to its `dt`. */
  followers: Element[];
}

/** Reads a set of like elements as items. */
export function entriesOf(group: Element[], outline: Outline): Entry[] {
  const members = new Set(group);
  const followersOf = (element: Element) => {
    const followers: Element[] = [];
    let next = DomUtils.nextElementSibling(element);
    for (; next && !members.has(next) && followers.length < MAX_FOLLOWERS; next = DomUtils.nextElementSibling(next))
      followers.push(next);
    return followers;
  };
  const all = group.map(followersOf);
  // If the last item has no such sibling, these stand before their items. If few have one, it is an advertisement.
  const kind = all[0]?.[0]?.name;
  const isSpread =
    parentOf(group[0] as Element) === parentOf(group[1] as Element) &&
    kind !== undefined &&
    all.at(-1)?.[0]?.name === kind &&
    all.filter(([first]) => first?.name === kind).length >= group.length * 0.8;
  return group.map((element, index) => {
    const followers = isSpread ? withoutNextHead(all[index] ?? [], all.at(-1) ?? [], outline) : [];
    const entry = { ...withoutReplies(element, members, outline), element, followers };
    const { link, heading } = entry;
    for (const follower of entry.followers) {
      const contents = outline.get(follower);
      if (contents) addParts(entry, contents);
      entry.length += contents?.length ?? 0;
    }
    // What follows a heading is its body, and has no better title.
    if (heading && !link && entry.links === 1 && isOnlyDate(entry.text)) entry.heading = null;
    else if (heading) Object.assign(entry, { heading, link, headlines: Number(link !== null) });
    return { ...entry, title: titleOf(entry, outline) ?? (isNewsLine(entry) ? element : undefined) };
  });
}

/** A date or heading that follows every item except the last belongs to the next item, so it is left out. */
function withoutNextHead(followers: Element[], ofLast: Element[], outline: Outline): Element[] {
  const end = followers.findLast((one) => outline.get(one)?.length);
  const isHead = (one: Element) =>
    one.name === end?.name && (outline.get(one)?.heading || (outline.get(one)?.date?.weight ?? 0) > 1);
  const isForeign = end && isHead(end) && followers.filter(isHead).length > ofLast.filter(isHead).length;
  return isForeign ? followers.slice(0, followers.indexOf(end)) : followers;
}

/** In a thread, the items within an item are no part of it. */
function withoutReplies(element: Element, members: Set<Element>, outline: Outline): Contents {
  const whole = outline.get(element) as Contents;
  const children = element.name === "li" ? element.children.filter(isTag) : [];
  const own = children.filter((child) => !child.children.some((one) => members.has(one as Element)));
  if (own.length === children.length) return whole;
  const contents = { ...emptyContents(), text: whole.text };
  for (const part of own.flatMap((child) => outline.get(child) ?? [])) {
    addParts(contents, part);
    contents.length += part.length;
  }
  return contents;
}

/** Whether a text is a date, and not that of a release with its number. */
export function isOnlyDate(text: string): boolean {
  return looksLikeDate(text, "alone") && !VERSION.test(text.replace(NUMERIC_DAY, ""));
}

/** A row that has a date and then some words, and needs no link or heading to be an item. */
export function isNewsLine({ element, text }: Pick<Entry, "element" | "text">): boolean {
  return /^(?:li|tr|p)$/.test(element.name) && opensWithDate(text) && !looksLikeDate(text, "alone");
}

function titleOf({ link, heading, words }: Contents, outline: Outline): Element | undefined {
  // The link may say only "Read more", or be a picture.
  if (!link || link.weight < LINK_WEIGHTS.plain) return (heading ?? words)?.element;
  const inside = outline.get(link.element) as Contents;
  const around = selfAndAncestors(link.element, 3).find(({ name }) => /^h[1-6]$/.test(name));
  // A heading may add a badge or a count to its link.
  if (around) return outline.get(around)?.text === inside.text ? around : link.element;
  const named = words?.weight === LINK_WEIGHTS.named ? words : null;
  const other = inside.heading ?? (link.weight < LINK_WEIGHTS.named ? (heading ?? named) : null);
  if (other) return other.element;
  const isCard = !ownText(link.element) && inside.words && outline.get(inside.words.element)?.text !== inside.text;
  return isCard ? inside.words?.element : link.element;
}

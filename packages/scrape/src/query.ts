import { compile } from "css-select";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { DomUtils } from "htmlparser2";

/** A closing `@name`. One inside brackets or quotes is followed by their end, and an escaped one is part of a class. */
const ATTRIBUTE = /(?<!\\)@([\w:.-]+)$/;
const LOOKS_AT_SIBLINGS = /(?:^|,)\s*(?::scope\s*)?[+~]/;
const STARTS_WITH_COMBINATOR = /(?:^|,)\s*[+~><]/;
const COUNTS_SIBLINGS = /:(?:nth|first|last|only)-/i;

/** A field's selector, taken apart. */
export interface Query {
  /** Empty for the item itself. */
  css: string;
  attribute: string | undefined;
}

/** Parts a selector from its `@attribute`. */
export function parseQuery(selector: string): Query {
  const trimmed = selector.trim();
  return { css: trimmed.replace(ATTRIBUTE, "").trim(), attribute: ATTRIBUTE.exec(trimmed)?.[1]?.toLowerCase() };
}

/** What `@text-before` and `@text-after` read: the text beside an element, up to the next tag. */
export function textBeside({ prev, next }: Element, name: string): string | undefined {
  const node = name === "text-before" ? prev : name === "text-after" ? next : null;
  return node && isText(node) ? node.data.trim() : undefined;
}

/** Gives what a selector finds within an item, or else if it is read as from the page: it may name the item too. */
export function finderOf(css: string, allItems: ReadonlySet<AnyNode>): (item: Element) => Element[] {
  if (css === "") return (item) => [item];
  const [looksAtSiblings, countsSiblings] = [LOOKS_AT_SIBLINGS.test(css), COUNTS_SIBLINGS.test(css)];
  /** The item that is being searched, and the siblings that belong to it. */
  let own: AnyNode[] = [];

  // Compiling costs more than searching an item, so it is done once, with a `:scope` that stands for any item.
  function matcher(scope: Element, relativeSelector: boolean) {
    const standIn: Element = Object.create(scope);
    const adapter = {
      ...DomUtils,
      isTag,
      equals: (a: AnyNode, b: AnyNode) => (a === standIn ? own[0] : a) === b,
      // For `~`, css-select goes through all earlier siblings, which would take the square of a long list's length.
      getSiblings: (node: AnyNode) =>
        looksAtSiblings && !countsSiblings && node.parent === own[0]?.parent ? own : DomUtils.getSiblings(node),
    };
    return compile<AnyNode, Element>(css, { adapter, relativeSelector, cacheResults: false }, standIn);
  }
  // css-select reads a selector as relative only to an element that is inside another.
  const within = new Map<boolean, ReturnType<typeof matcher>>();
  let fromPage: ReturnType<typeof matcher> | undefined;

  return (item) => {
    own = [item];
    // Lists such as `dl` spread an item over siblings. Those from the next item on are no longer its own.
    for (let node = item.next; looksAtSiblings && node !== null && !allItems.has(node); node = node.next)
      own.push(node);
    const isNested = item.parent !== null && isTag(item.parent);
    const matches = within.get(isNested) ?? matcher(item, true);
    within.set(isNested, matches);
    const found = DomUtils.findAll(matches, [...item.children, ...own.slice(1)]);
    if (found.length > 0 || STARTS_WITH_COMBINATOR.test(css)) return found;
    fromPage ??= matcher(item, false);
    return DomUtils.findAll(fromPage, [item]);
  };
}

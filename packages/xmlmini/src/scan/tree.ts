import { FeedError } from "@moonfeed/model";
import { countCharacters } from "../bytes/utf8.ts";
import { excerpt } from "../text/excerpt.ts";
import { type Element, NONE } from "./element.ts";
import type { Name, Names } from "./names.ts";
import type { Fault } from "./references.ts";

/** How far up an end tag is matched inside a text, where any number of HTML tags may be open. */
const MAX_SEARCH_IN_TEXT = 32;
/** How many items, in how long a stretch, may stand in a unit before its end tag counts as missing. */
const MAX_INNER_ITEMS = 32;
const MAX_INNER_LENGTH = 1024 * 1024;

/**
 * Nests elements as their tags arrive, and repairs missing end tags.
 *
 * A child of a container is a unit. Units are built one at a time, and put in `finished` when whole.
 */
export class TreeBuilder {
  /** The innermost open element. */
  current: Element | null = null;
  /** The innermost open container. Between units it is `current`. */
  container: Element | null = null;
  /** The outermost open element that holds text. */
  textHolder: Element | null = null;
  finished: Element[] = [];
  /** The items that started inside the open unit. */
  innerItems: Element[] = [];
  /** The elements and attributes of the open unit and of all that is kept. */
  size = 0;
  /** The document's names. An element's declarations end with it. */
  names: Names;
  /** Open elements down to `textHolder`. */
  #depth = 0;
  /** For each open element inside `textHolder`, how deep the closed elements in it nest. */
  #heights: number[] = [];
  #maxDepth: number;
  #maxSize: number;
  #fault: Fault;

  constructor(limits: { depth: number; elements: number }, names: Names, fault: Fault) {
    this.names = names;
    this.#maxDepth = limits.depth;
    this.#maxSize = limits.elements;
    this.#fault = fault;
  }

  open(element: Element, attributes: number): void {
    const { parent, term } = element;
    this.count(1 + attributes);
    if (parent !== this.container) (parent as Element).append(element);
    else if (parent === null ? !term.isItem : term.role === "container") {
      parent?.append(element);
      this.container = element;
    }
    this.current = element;
    if (this.textHolder !== null) this.#heights.push(0);
    else {
      if (++this.#depth > this.#maxDepth) this.#refuseDepth(element);
      if (term.isText) this.textHolder = element;
    }
  }

  /** Adds a whole element to an open one, in place of opening and closing it. Returns false if it is not that simple. */
  addLeaf(element: Element, attributes: number, contentEnd: number, end: number): boolean {
    const parent = this.current as Element;
    if (parent === this.container || this.textHolder !== null || this.#depth >= this.#maxDepth) return false;
    this.count(1 + attributes);
    element.contentEnd = contentEnd;
    element.end = end;
    parent.append(element);
    return true;
  }

  /** Counts towards the limit of elements. */
  count(elements: number): void {
    this.size += elements;
    if (this.size > this.#maxSize) this.#refuseSize();
  }

  #refuseSize(): never {
    const message = `An item and the feed's own fields have more than ${this.#maxSize} elements and attributes`;
    refuse(`${message} (limits.elements)`, this.current);
  }

  /** Closes the innermost element. */
  close(contentEnd: number, end: number): void {
    const element = this.current as Element;
    element.contentEnd = contentEnd;
    element.end = end;
    if (this.#pop(1) && element.parent === this.container) this.finished.push(element);
  }

  /** Makes `element` the innermost one by closing those inside it, whose end tags are missing. */
  closeInside(element: Element | null, index: number, isCutOff = false): void {
    const unclosed: Element[] = [];
    for (; this.current !== element; this.#pop(0)) {
      const open = this.current as Element;
      if (!isCutOff) this.#fault(`<${excerpt(open.name.written)}> is not closed`, open.start, open.source);
      if (open !== this.container) unclosed.push(open);
      else {
        this.#renest(unclosed.splice(0), index, isCutOff);
        open.contentEnd = open.end = index;
      }
    }
    this.#renest(unclosed, index, isCutOff);
  }

  /** The open element that an end tag closes, if any. */
  find(name: Name): Element | null {
    let element = this.current;
    for (let steps = 1; element !== null; steps++) {
      if (element.term === name.term || element.name.written === name.written) break;
      element = steps === MAX_SEARCH_IN_TEXT && this.#heights.length > steps ? this.textHolder : element.parent;
    }
    return element;
  }

  /**
   * Whether so many tags are open in a text that no more need be kept. If they are ever closed, the document is too
   * deep. If not, the text is read from the source.
   */
  get isTextFull(): boolean {
    return this.#heights.length > 2 * this.#maxDepth;
  }

  /** Whether to go on waiting for the unit's end tag, which would show that an item at `index` is inside it. */
  mayHoldItem(index: number): boolean {
    const { innerItems } = this;
    const [first] = innerItems;
    const isFar =
      first !== undefined &&
      index - first.start >= MAX_INNER_LENGTH &&
      countCharacters(first.source.bytes, first.start, index) >= MAX_INNER_LENGTH;
    // Items that only lack their end tags nest ever deeper, and must not reach the limit of depth that way.
    return innerItems.length < MAX_INNER_ITEMS && !isFar && this.#depth * 8 < this.#maxDepth;
  }

  /** Takes the finished units and the items inside them, in the document's order. */
  takeFinished(): Element[] {
    const { finished, innerItems } = this;
    this.finished = [];
    if (innerItems.length === 0) return finished;
    const inner = innerItems.splice(0).filter(({ parent }) => parent?.term.role !== "container");
    return finished.concat(inner).sort((a, b) => a.start - b.start);
  }

  /** Whether an item's start tag here suggests that the open unit has lost its end tag. Unknown elements may hold items. */
  isEndedByItem(): boolean {
    if (this.container === null || this.textHolder !== null) return false;
    let element = this.current;
    while (element !== this.container && element?.term.role !== undefined) element = element.parent;
    return element === this.container;
  }

  /** Forgets the unit that is being built, so that it can be scanned again with more text. */
  dropUnit(): void {
    while (this.current !== this.container) this.#pop(0);
    this.innerItems.length = 0;
  }

  /** Opens the root again, for items that follow its end tag. */
  reopen(root: Element): void {
    this.current = this.container = root;
    this.#depth = 1;
  }

  /** Returns whether the element was other than a container. */
  #pop(ownHeight: number): boolean {
    const element = this.current as Element;
    if (this.#heights.length > 0) this.#popHeight(element, ownHeight);
    else {
      this.#depth--;
      this.textHolder = null;
    }
    this.current = element.parent;
    // The root's declarations stay, for items that follow its end tag.
    if (element.firstAttribute !== null && element.parent !== null) this.names.release(element);
    if (element !== this.container) return true;
    this.container = element.parent;
    return false;
  }

  #popHeight(element: Element, ownHeight: number): void {
    const heights = this.#heights;
    const height = (heights.pop() as number) + ownHeight;
    const last = heights.length - 1;
    if (this.#depth + height > this.#maxDepth) this.#refuseDepth(element);
    if (last >= 0 && height > (heights[last] as number)) heights[last] = height;
  }

  /**
   * Takes a chain of unclosed elements, innermost first. Each keeps the children that belong to it, and the rest
   * become its siblings. Every element moves at most once, so this is linear however long the chain is.
   */
  #renest(unclosed: Element[], index: number, isCutOff: boolean): void {
    const outermost = unclosed.pop();
    if (outermost === undefined) return;
    const { parent } = outermost;
    const owners = [outermost];
    const isUnit = parent === this.container;
    if (isUnit) this.finished.push(outermost);
    for (let open: Element | undefined = outermost; open !== undefined; open = unclosed.pop()) {
      const { children } = open;
      open.children = NONE;
      open.childMarks = open.childBits = 0;
      for (const child of children) {
        let owner = owners.at(-1);
        for (; owner !== undefined && !keeps(owner, child); owner = owners.at(-1)) {
          owner.contentEnd = owner.end = child.start;
          owners.pop();
        }
        child.parent = owner ?? parent;
        if (owner === undefined && isUnit) this.finished.push(child);
        else (child.parent as Element).append(child);
        if (child.end < 0) owners.push(child);
      }
    }
    if (isCutOff && owners.length > 0) this.finished.pop();
    for (const owner of owners) owner.contentEnd = owner.end = index;
  }

  #refuseDepth(element: Element): never {
    refuse(`Elements are nested more than ${this.#maxDepth} deep (limits.depth)`, element);
  }
}

function refuse(message: string, element: Element | null): never {
  throw new FeedError("LimitExceeded", message, element?.source.locate(element.start));
}

/** Whether a child belongs to an element that has no end tag. */
function keeps(owner: Element, child: Element): boolean {
  const { role } = owner.term;
  const { key, role: childRole } = child.term;
  if (role === "item") return childRole !== "item";
  if (role === "text") return childRole === undefined && !child.name.written.includes(":");
  return typeof role === "object" && role.includes(key);
}

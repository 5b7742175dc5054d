import {
  ANCHOR,
  ANYWHERE,
  BLOCK,
  BREAK,
  CELL,
  COLUMNS,
  type Element,
  elementNamed,
  HEADING,
  ITEM,
  KEPT,
  LINE,
  LIST,
  PARAGRAPH,
  PREFORMATTED,
  ROW,
  ROWS,
  TABLE,
  VOID,
} from "../elements.ts";
import type { TextLayout } from "./layout.ts";

// With the rows and sections that a browser adds, this stays below the 512 levels at which it flattens a tree.
const MAX_DEPTH = 100;
const TABLE_FRAME = TABLE | ROWS | ROW | COLUMNS;

/** An open element. */
export interface Level {
  name: string;
  flags: number;
  /** Its flags and those of the elements around it, up to the nearest cell: most searches end here. */
  scope: number;
  depth: number;
  outer: Level | null;
}

/**
 * The open elements. Every end tag that a browser would imply is written out, so that it never closes an element
 * early and then spends that element's end tag on the surrounding page.
 */
export class Nesting {
  /** Tags to write before the one being handled. */
  implied = "";
  /** The innermost open element. The outermost level stands for none. */
  top: Level = { name: "", flags: 0, scope: 0, depth: 0, outer: null };
  /** Whether any element has been opened. */
  isUsed = false;

  /** Whether an element with one of these flags is open, within the nearest table cell. */
  within(flags: number): boolean {
    return (this.top.scope & flags) !== 0;
  }

  /** Whether this element is still open. */
  holds(level: Level): boolean {
    let open = this.top;
    while (open.depth > level.depth) open = open.outer as Level;
    return open === level;
  }

  /** Makes room for balanced inline markup that is written whole. False if there is none. */
  makeRoomForInline(): boolean {
    return this.open(elementNamed("wbr") as Element);
  }

  /** Takes the tags that are to be written first. */
  takeImplied(): string {
    const { implied } = this;
    this.implied = "";
    return implied;
  }

  /** Opens or closes an element, and leaves its gap in the text. False if its tag has to be dropped. */
  place(element: Element, closing: boolean, layout: TextLayout | null): boolean {
    const { flags, gap } = element;
    const isBreak = (flags & BREAK) !== 0;
    const preformatted = this.within(PREFORMATTED);
    // Browsers read `</br>` as `<br>`.
    const isKept = (flags & KEPT) !== 0 && (closing && !isBreak ? this.close(element) : this.open(element));
    if (gap > 0) layout?.separate(flags & LIST && this.within(ITEM) ? LINE : gap, preformatted, isBreak);
    return isKept;
  }

  /** Makes room for an element and opens it. False if its tag has to be dropped. */
  open(element: Element): boolean {
    const { name, flags, conflicts } = element;
    let outer = this.top;
    if (((outer.scope | ANYWHERE) & conflicts) !== 0 || (outer.flags & TABLE_FRAME) !== 0) {
      if (!this.#makeRoom(element)) return false;
      outer = this.top;
    }
    this.isUsed = true;
    if (flags & VOID) return true;
    if (outer.depth >= MAX_DEPTH) return false;
    this.top = { name, flags, scope: flags & CELL ? flags : flags | outer.scope, depth: outer.depth + 1, outer };
    return true;
  }

  /** Handles an end tag. False if it has to be dropped. */
  close(element: Element): boolean {
    const { name, outer } = this.top;
    if (name !== element.name) return this.#closeOuter(element);
    this.top = outer as Level;
    return true;
  }

  /** Closes elements until `depth` are left. */
  closeTo(depth: number): void {
    for (; this.top.depth > depth; this.top = this.top.outer as Level) this.implied += `</${this.top.name}>`;
  }

  #makeRoom({ name, flags, parents }: Element): boolean {
    if (parents) {
      if (!this.within(parents & TABLE ? TABLE | CELL : parents)) return false;
      this.closeTo(this.#find(parents).depth);
    } else {
      // A browser would move content that is between cells out of its table.
      if (this.top.flags & TABLE_FRAME && !this.#imply("td")) return false;
      if (flags & BLOCK && this.within(PARAGRAPH)) this.closeTo(this.#find(PARAGRAPH).depth - 1);
      if (flags & this.top.scope & ANCHOR) this.closeTo(this.#find(ANCHOR).depth - 1);
      if (flags & this.top.flags & HEADING) this.closeTo(this.top.depth - 1);
      if (flags & ITEM && !this.#enterList(name === "li")) return false;
    }
    return true;
  }

  #closeOuter({ name, flags }: Element): boolean {
    const boundary = flags & (TABLE_FRAME | CELL) ? TABLE : TABLE | (flags & ITEM ? LIST : 0);
    for (let open = this.top; open.outer !== null; open = open.outer) {
      if (open.name === name) {
        this.closeTo(open.depth);
        this.top = open.outer;
        return true;
      }
      // Any heading's end tag ends any heading.
      const otherHeading = open.flags & flags & HEADING;
      if (otherHeading) this.closeTo(open.depth - 1);
      if (otherHeading || open.flags & boundary) break;
    }
    return false;
  }

  /** Ends the previous item. An item with no list gets one, or it would end an item of the surrounding page. */
  #enterList(bulleted: boolean): boolean {
    if (!this.within(LIST) || (this.#find(LIST).name === "dl") === bulleted) return this.#imply(bulleted ? "ul" : "dl");
    const item = this.#find(ITEM | LIST);
    if (item.flags & ITEM) this.closeTo(item.depth - 1);
    return true;
  }

  #imply(name: string): boolean {
    const opened = this.open(elementNamed(name) as Element);
    if (opened) this.implied += `<${name}>`;
    return opened;
  }

  #find(flags: number): Level {
    let open = this.top;
    while (open.outer !== null && !(open.flags & flags)) open = open.outer;
    return open;
  }
}

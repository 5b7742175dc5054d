import {
  ANCHOR,
  BLOCK,
  CELL,
  COLUMNS,
  type Element,
  elementNamed,
  HEADING,
  ITEM,
  LIST,
  PARAGRAPH,
  ROW,
  ROWS,
  TABLE,
  VOID,
} from "./elements.ts";

// With the rows and sections that a browser adds, this stays below the 512 levels at which it flattens a tree.
const MAX_DEPTH = 100;
const TABLE_FRAME = TABLE | ROWS | ROW | COLUMNS;

/**
 * The open elements. Every end tag that a browser would imply is written out, so that it never closes an element
 * early and then spends that element's end tag on the surrounding page.
 */
export class Nesting {
  /** Tags to write before the one being handled. The caller takes and clears them. */
  implied = "";
  readonly #stack: Element[] = [];
  /** For each depth, the flags of all open elements up to the nearest cell: most searches end here. */
  readonly #scopes: number[] = [0];

  /** Whether an element with one of these flags is open, within the nearest table cell. */
  within(flags: number): boolean {
    return ((this.#scopes[this.#stack.length] as number) & flags) !== 0;
  }

  /** Makes room for an element and opens it. False if its tag has to be dropped. */
  open(element: Element): boolean {
    const stack = this.#stack;
    const { flags, parents } = element;
    if (parents) {
      if (!this.within(parents & TABLE ? TABLE | CELL : parents)) return false;
      this.closeTo(this.#find(parents) + 1);
    } else {
      // A browser would move content that is between cells out of its table.
      if (this.#top() & TABLE_FRAME && !this.#imply("td")) return false;
      if (flags & BLOCK && this.within(PARAGRAPH)) this.closeTo(this.#find(PARAGRAPH));
      if (flags & ANCHOR && this.within(ANCHOR)) this.closeTo(this.#find(ANCHOR));
      if (flags & HEADING && this.#top() & HEADING) this.closeTo(stack.length - 1);
      if (flags & ITEM && !this.#enterList(element.name === "li")) return false;
    }
    if (flags & VOID) return true;
    if (stack.length >= MAX_DEPTH) return false;
    this.#scopes[stack.length + 1] = flags & CELL ? flags : flags | (this.#scopes[stack.length] as number);
    stack.push(element);
    return true;
  }

  /** Handles an end tag. False if it has to be dropped. */
  close(element: Element): boolean {
    const stack = this.#stack;
    const boundary = element.flags & (TABLE_FRAME | CELL) ? TABLE : TABLE | (element.flags & ITEM ? LIST : 0);
    for (let depth = stack.length - 1; depth >= 0; depth--) {
      const open = stack[depth] as Element;
      if (open === element) {
        this.closeTo(depth + 1);
        stack.pop();
        return true;
      }
      // Any heading's end tag ends any heading.
      const otherHeading = open.flags & element.flags & HEADING;
      if (otherHeading) this.closeTo(depth);
      if (otherHeading || open.flags & boundary) break;
    }
    return false;
  }

  /** Closes elements until `depth` are left. */
  closeTo(depth: number): void {
    while (this.#stack.length > depth) this.implied += `</${this.#stack.pop()?.name}>`;
  }

  /** Ends the previous item. An item with no list gets one, or it would end an item of the surrounding page. */
  #enterList(bulleted: boolean): boolean {
    const list = this.within(LIST) ? this.#find(LIST) : -1;
    if (list < 0 || (this.#stack[list]?.name === "dl") === bulleted) return this.#imply(bulleted ? "ul" : "dl");
    const item = this.#find(ITEM | LIST);
    if (item > list) this.closeTo(item);
    return true;
  }

  #imply(name: string): boolean {
    const opened = this.open(elementNamed(name) as Element);
    if (opened) this.implied += `<${name}>`;
    return opened;
  }

  #top(): number {
    const stack = this.#stack;
    return stack.length && (stack[stack.length - 1] as Element).flags;
  }

  #find(flags: number): number {
    return this.#stack.findLastIndex((element) => element.flags & flags);
  }
}

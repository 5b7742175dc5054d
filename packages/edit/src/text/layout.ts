/** How the lines of something new are laid out. */
export interface Layout {
  /** What its first line starts with; `null` if it is all to stand on one line. */
  margin: string | null;
  indent: string;
  newline: string;
}

/** The white space that ends at `index`. */
export function spaceBefore(text: string, index: number): string {
  let start = index;
  while (start > 0 && text.charCodeAt(start - 1) <= 32) start--;
  return text.slice(start, index);
}

/** The indentation that some white space ends in, or `null` if it starts no line. */
export function marginOf(space: string): string | null {
  const lineEnd = Math.max(space.lastIndexOf("\n"), space.lastIndexOf("\r"));
  return lineEnd < 0 ? null : space.slice(lineEnd + 1);
}

/** The line end that a text uses first. */
export function newlineOf(text: string): string {
  const feed = text.indexOf("\n");
  const back = (feed < 0 ? text : text.slice(0, feed)).indexOf("\r");
  return back < 0 ? "\n" : back === feed - 1 ? "\r\n" : "\r";
}

/** The layout of what stands one level further in. */
export function inside(layout: Layout): Layout {
  return layout.margin === null ? layout : { ...layout, margin: layout.margin + layout.indent };
}

/** The white space that starts a line of this layout. */
export function lineOf({ margin, newline }: Layout): string {
  return margin === null ? "" : newline + margin;
}

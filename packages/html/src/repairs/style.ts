import { decodeValue } from "../text.ts";
import type { Tag } from "../walk/tag.ts";

/** Next.js gives a photo no size, and then a `min-width` and `min-height` of 100%. */
const DECLARATION = /(?:^|;)\s*(?:min-(?=\w+:\s*100%))?(display|width|height)\s*:([^;!]*)/gi;

/** What repairs need of an inline style, in lower case. */
export type Style = Record<"display" | "width" | "height", string | undefined>;

const NO_STYLE: Style = { display: undefined, width: undefined, height: undefined };

/** Reads a tag's inline style. The last declaration of a property wins. */
export function styleOf(tag: Tag): Style {
  const written = tag.hasHints && tag.attribute("style");
  if (!written) return NO_STYLE;
  const text = decodeValue(written);
  const style = { ...NO_STYLE };
  for (let match = DECLARATION.exec(text); match; match = DECLARATION.exec(text)) {
    style[match[1]?.toLowerCase() as keyof Style] = match[2]?.trim().toLowerCase();
  }
  return style;
}

import { resolveUrl } from "@moonfeed/html/internal";
import type { Stylesheet } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";

const PSEUDO_ATTRIBUTE = / (href|type|media) ?= ?(?:"([^"]*)"|'([^']*)')/g;

/** The stylesheets among the processing instructions before `root`. One that would run code is left out. */
export function readStylesheets(instructions: readonly string[], root: Element): Stylesheet[] {
  const stylesheets: Stylesheet[] = [];
  for (const instruction of instructions) {
    if (!instruction.startsWith("xml-stylesheet ")) continue;
    const values: Record<string, string> = {};
    for (const [, name = "", double, single = ""] of instruction.matchAll(PSEUDO_ATTRIBUTE)) {
      values[name] = root.source.references.decodeAgain(double ?? single);
    }
    const href = resolveUrl(values.href ?? "", null);
    if (href !== null) stylesheets.push({ href, mimeType: values.type || null, media: values.media || null });
  }
  return stylesheets;
}

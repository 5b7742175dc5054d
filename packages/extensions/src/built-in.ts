import type { BuiltInExtension } from "@moonfeed/core";
import { content } from "./content.ts";
import { dublinCore } from "./dublin-core.ts";
import { itunes } from "./itunes.ts";
import { media } from "./media.ts";
import { vendors } from "./vendors.ts";

/** The extensions that RSS and Atom feeds are read with, in order of precedence. `afterContent` may add Atom's own. */
export function builtInExtensions(...afterContent: BuiltInExtension[]): BuiltInExtension[] {
  return [content, ...afterContent, dublinCore, itunes, media, ...vendors];
}

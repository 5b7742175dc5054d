import type { BuiltInExtension } from "@moonfeed/core/internal";
import { content } from "./content/read.ts";
import { dublinCore, dublinCoreTerms } from "./dublin-core/read.ts";
import { itunes } from "./itunes/read.ts";
import { media } from "./media/read.ts";
import { podcasting } from "./podcasting/read.ts";
import { liveItems } from "./podcasting/read-live-items.ts";
import { podlove } from "./podlove/read.ts";
import { vendors } from "./vendors.ts";

/** The extensions that RSS and Atom feeds are read with, in order of precedence. `afterContent` may add Atom's own. */
export function builtInExtensions(...afterContent: BuiltInExtension[]): BuiltInExtension[] {
  const extensions = [
    content,
    ...afterContent,
    dublinCore,
    dublinCoreTerms,
    itunes,
    podcasting,
    podlove,
    media,
    ...vendors,
  ];
  return [...extensions, liveItems(extensions)];
}

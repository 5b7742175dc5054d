import type { BuiltInExtension, ExtensionSet } from "@moonfeed/core/internal";
import { content } from "./content/read.ts";
import { dublinCore, dublinCoreTerms } from "./dublin-core/read.ts";

/** The extensions that RSS and Atom feeds are read with, in order of precedence. `afterContent` may add Atom's own. */
export function builtInExtensions(
  sets: readonly ExtensionSet[],
  ...afterContent: BuiltInExtension[]
): BuiltInExtension[] {
  const extensions = [content, ...afterContent, dublinCore, dublinCoreTerms, ...sets.flatMap(({ builtIn }) => builtIn)];
  return [...extensions, ...sets.flatMap(({ last }) => last?.(extensions) ?? [])];
}

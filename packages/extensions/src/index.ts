export { ATOM_NAMESPACES, atomElements, atomInRss } from "./atom/elements.ts";
export { asAtomText } from "./atom/text.ts";
export { builtInExtensions } from "./built-in.ts";

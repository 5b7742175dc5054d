export { ATOM_NAMESPACES, atomElements, atomInRss } from "./atom/elements.ts";
export { asAtomText } from "./atom/text.ts";
export {
  ATOM_NAMES,
  ATOM_NAMES_IN_RSS,
  besidePage,
  feedLinks,
  itemLinks,
  withLink,
  withPage,
  writeAtomLinks,
  writeAtomPeople,
} from "./atom/writer.ts";
export { builtInExtensions } from "./built-in.ts";
export { builtInWriters } from "./built-in-writers.ts";
export { contentWriter } from "./content-writer.ts";
export { dublinCoreWriter, issuedWriter, writePeopleAsText } from "./dublin-core-writer.ts";
export { enclosuresOf } from "./media-writer.ts";
export { syndicationWriter } from "./syndication-writer.ts";
export { unknownElements } from "./unknown-elements.ts";
export { unknownElementsWriter } from "./unknown-elements-writer.ts";

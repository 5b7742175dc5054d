export { ATOM_NAMESPACES, atomElements, atomInRss } from "./atom/read.ts";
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
  writeGenerator,
} from "./atom/write.ts";
export { builtInExtensions } from "./built-in.ts";
export { builtInWriters } from "./built-in-writers.ts";
export { contentWriter } from "./content/write.ts";
export { dublinCoreWriter, issuedWriter, writePeopleAsText } from "./dublin-core/write.ts";
export { enclosuresOf } from "./media/write.ts";
export { asCount } from "./podcast/typed.ts";
export { syndicationWriter } from "./syndication/write.ts";
export { unknownElements } from "./unknown-elements/read.ts";
export { unknownElementsWriter } from "./unknown-elements/write.ts";

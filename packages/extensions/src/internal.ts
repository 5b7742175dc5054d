// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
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
export * from "./optional/index.ts";
export { checkPodcast } from "./podcast/check.ts";
export { asCount } from "./podcast/typed.ts";
export { ALL_SETS, mediaTags, podcastTags, vendorTags } from "./sets.ts";
export { SYNDICATION } from "./syndication/table.ts";
export { syndicationWriterForAtom } from "./syndication/write.ts";
export { isWrittenBack } from "./unknown-elements/markup-fields.ts";
export { unknownElements } from "./unknown-elements/read.ts";
export { expectMarkup, hadElement, keepsElement, writerClassFor } from "./unknown-elements/restore-markup.ts";
export { unknownElementsWriter } from "./unknown-elements/write.ts";

// A file of its own in the build, so that `lazy-entities.ts` can load it late.
export { decodeHTML, decodeHTMLAttribute, decodeHTMLStrict, replaceCodePoint } from "entities/decode";

export { arxiv } from "./arxiv.ts";
export { admin, atomPub, blogChannel, pingback, scriptingSource, trackback } from "./blogging.ts";
export type { Coordinates } from "./coordinates.ts";
export { ccRel, creativeCommons } from "./creative-commons.ts";
export { dublinCore, dublinCoreTerms } from "./dublin-core.ts";
export { geoShapes } from "./geo-shapes.ts";
export { acast, feedPress, rawVoice, spotify } from "./podcast-hosts.ts";
export { prism } from "./prism.ts";
export { newznab, openSearch, torznab } from "./search.ts";

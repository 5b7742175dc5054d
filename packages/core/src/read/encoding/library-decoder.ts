import { TextDecoder as StandardDecoder } from "@exodus/bytes/encoding.js";

/** Node's own decoder misreads parts of EUC-KR, Big5, GBK and several more, with no error. */
export const legacyDecoder = (): typeof TextDecoder => StandardDecoder;

export { isUtf8 } from "./node-utf8.ts";

/**
 * The decoder of encodings other than UTF-8, in a bundle for Node. This file is built as CommonJS, since a plain `require`
 * is the one way to load code late and synchronously that bundlers follow.
 */
export function legacyDecoder(): typeof TextDecoder {
  const library: typeof import("./library-decoder.ts") = require("./library-decoder.cjs");
  return library.legacyDecoder();
}

export { isUtf8 } from "./node-utf8.ts";

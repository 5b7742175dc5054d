type Library = typeof import("./library-decoder.ts");

let library: Library | undefined;

/** The decoder of encodings other than UTF-8, on Node. To import the bundlers' CommonJS file would slow every start. */
export function legacyDecoder(): typeof TextDecoder {
  const { createRequire } = process.getBuiltinModule("node:module");
  library ??= createRequire(import.meta.url)("./library-decoder.cjs") as Library;
  return library.legacyDecoder();
}

export { isUtf8 } from "./node-utf8.ts";

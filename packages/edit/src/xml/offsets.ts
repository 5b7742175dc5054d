import { countCharacters, type Element } from "@moonfeed/xmlmini/internal";

type Source = Element["source"];

const BLOCK = 256;
/** For each source, how many characters stand before each of its blocks. */
const tables = /* @__PURE__ */ new WeakMap<Source, Int32Array>();

/** The scanner counts bytes, and edits count as a string does. This turns the one offset into the other. */
export function textOffset(source: Source, index: number): number {
  const { bytes } = source;
  let table = tables.get(source);
  if (table === undefined) {
    table = new Int32Array(Math.floor(bytes.length / BLOCK) + 2);
    for (let block = 1; block < table.length; block++) {
      const count = countCharacters(bytes, (block - 1) * BLOCK, Math.min(block * BLOCK, bytes.length));
      table[block] = (table[block - 1] as number) + count;
    }
    tables.set(source, table);
  }
  const block = Math.floor(index / BLOCK);
  return (table[block] as number) + countCharacters(bytes, block * BLOCK, index);
}

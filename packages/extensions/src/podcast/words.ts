import type { Fields } from "@moonfeed/core/internal";

/** A value that must be one of a few words. */
export function oneOf(fields: Fields, key: string, words: readonly string[]): string | null {
  const word = fields.string(key);
  if (word === null || words.includes(word)) return word;
  return fields.refuse("InvalidValue", key, `must be one of "${words.join('", "')}"`);
}

/** A flag as a word. Apple spells the words with capitals. */
export function yesOrNo(flag: boolean | null, yes = "yes", no = "no"): string | null {
  return flag === null ? null : flag ? yes : no;
}

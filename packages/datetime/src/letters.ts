/** Packs a short run of ASCII letters, in any case, into a number, so that a name is looked up without a substring. */
export function letterKey(text: string, start = 0, end = text.length): number {
  let key = 0;
  for (let at = start; at < end; at++) key = key * 32 + (text.charCodeAt(at) & 31);
  return key;
}

/** Drops accents and maps wide or otherwise special forms of characters to the plain ones. */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/ı/g, "i")
    .normalize();
}

/** The words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

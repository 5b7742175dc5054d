/** A text without the white space around it; `null` if nothing is left. */
export function trimmed(text: string): string | null {
  return text.trim() || null;
}

/** A text without the white space around it; `null` if nothing is left. A look at its ends is quicker than `trim`. */
export function trimmed(text: string): string | null {
  // V8 has many kinds of string, and looks a method up anew for each unless it is named outright.
  const last = `${text}`.length - 1;
  if (last < 0) return null;
  const isBare =
    isVisible(String.prototype.charCodeAt.call(text, 0)) && isVisible(String.prototype.charCodeAt.call(text, last));
  return isBare ? text : text.trim() || null;
}

function isVisible(code: number): boolean {
  return code > 32 && code < 160;
}

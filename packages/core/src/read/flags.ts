/** `yes`, `y`, `true` or `1`; `no`, `n`, `false` or `0`; else `null`. */
export function parseFlag(text: string): boolean | null {
  if (text === "no" || text === "false") return false;
  return /^(?:y|yes|true|1)$/i.test(text) || (/^(?:n|no|false|0)$/i.test(text) ? false : null);
}

/** A number in plain decimal notation; `null` for anything else. */
export function decimal(text: string | null | undefined): number | null {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return text && /^[-+]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(text) ? Number(text) + 0 : null;
}

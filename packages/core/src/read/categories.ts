import type { Draft } from "./draft.ts";
import { oneLine } from "./lines.ts";

/** Adds a category to a draft, if it has a name. */
export function addCategory(
  draft: Draft,
  name: string | null,
  domain: string | null,
  label: string | null = null,
): void {
  if (name === null) return;
  draft.categories.push(name);
  if ((domain ?? label) !== null) draft.categoryDetails.push({ name, domain, label: oneLine(label) });
}

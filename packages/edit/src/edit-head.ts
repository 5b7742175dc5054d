import type { Edit, FeedDocument } from "./document.ts";
import { refuse } from "./errors.ts";
import { intentOf } from "./model/intent.ts";
import { differences, type Values } from "./model/values.ts";
import { headWriter } from "./model/writer.ts";
import { findEdits } from "./plan/find-edits.ts";
import { swapTexts } from "./plan/shortcut.ts";

/** The feed's own fields once they are edited. */
export interface Head {
  edits: Edit[];
  values: Values;
  base: string | null;
}

/** Finds the edits for what the caller did to the feed's own fields. */
export function editHead(document: FeedDocument, before: Values, feed: Values): Head {
  const after: Values = { ...feed, items: null, diagnostics: null };
  const paths = differences(before, after);
  if (paths.length === 0) return { edits: [], values: before, base: document.base };
  for (const key of ["format", "version"]) {
    if (before[key] !== after[key]) refuse(key, "cannot be changed in place. Use writeFeed");
  }
  const { format } = document.feed;
  const scope = document.head(before);
  const swapped = swapTexts(scope, paths, before, after);
  if (swapped !== null) return { ...swapped, base: document.base };
  return findEdits(document, scope, intentOf(before, after, before, format), headWriter(document));
}

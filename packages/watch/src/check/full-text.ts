import { withoutSecrets } from "@moonfeed/fetch/internal";
import type { FeedItem } from "@moonfeed/model";
import type { WatchSettings } from "../config/types.ts";
import { digest } from "../digest.ts";
import { secretsOf } from "../sources/secrets.ts";
import { readStoredAt } from "../store/items.ts";
import type { SourceRecord } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import { type ArticleAccess, withArticles } from "./articles.ts";
import type { CheckFindings } from "./feed.ts";

/**
 * Gives a check's new items their articles, and its edited ones those that are stored. This follows the comparison,
 * whose prints are thus of the teasers: an article that comes, changes or fails is never a change of its item.
 */
export async function withFullText(
  store: Store,
  { id, source, state }: SourceRecord,
  found: CheckFindings,
  settings: WatchSettings,
  { runWithinLimits, signal }: Partial<ArticleAccess>,
): Promise<CheckFindings> {
  const { update, trail } = found;
  if (update === null) return found;
  const written = update.rows.flatMap((row) =>
    row.json === null ? [] : { row, item: JSON.parse(row.json) as FeedItem },
  );
  const changes = update.changes.map((change) => ({ change, payload: JSON.parse(change.json) as { item: FeedItem } }));
  const forgotten = new Set(update.forgotten);
  const places = written.map(({ row }) => row.place).filter((place) => !forgotten.has(place));
  const stored = await store.read((db) => readStoredAt(db, id, places));

  // A row has its item as published, where a change may lack the secrets of its link.
  const added = changes.filter(({ change }) => change.kind === "added");
  const wanted = new Map(added.map(({ change, payload }) => [change.item_key, payload.item]));
  const completed = new Map<string, FeedItem>();
  const { withArticle } = await import("@moonfeed/scrape/internal");
  for (const { row, item } of written) {
    const [key, before] = [digest(item.id), stored.get(row.place)];
    if (before === undefined || wanted.has(key)) wanted.set(key, item);
    else if (before?.extensions.fullText)
      completed.set(key, withArticle(item, { html: before.contentHtml ?? "", isGuessed: false }));
  }
  const { items, warning } = await withArticles([...wanted.values()], source, settings, {
    trail,
    runWithinLimits,
    signal,
  });
  for (const [index, key] of [...wanted.keys()].entries()) completed.set(key, items[index] as FeedItem);

  const secrets = [...secretsOf(source, [(found.state.move ?? state.move)?.url ?? ""]), ...update.state.secrets];
  for (const { row, item } of written) row.json = JSON.stringify(completed.get(digest(item.id)) ?? item);
  for (const { change, payload } of changes) {
    const item = completed.get(change.item_key);
    if (item)
      change.json = JSON.stringify({ ...payload, item: withoutSecrets(item, source.keepSecrets ? [] : secrets) });
  }
  const held = secrets.filter((secret) => withoutSecrets(items, [secret]) !== items);
  update.state.secrets = [...new Set([...held, ...update.state.secrets])];
  const warnings = [found.state.warning, warning && withoutSecrets(warning, secrets)].filter(Boolean);
  return { ...found, state: { ...found.state, warning: warnings.join("; ") || null } };
}

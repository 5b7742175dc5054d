import { groupBy } from "./groups.ts";
import { type ItemPrint, type Traits, traitsOf } from "./item-print.ts";

/** What became of an item, and which of the known ones it is. */
export type ItemMatch<Known = ItemPrint> =
  { change: "added"; known: null } | { change: "updated" | "unchanged"; known: Known };

interface Entry extends Traits {
  print: ItemPrint;
  partner: Entry | null;
}

/** Says for each current item whether it is one of the known ones. Each known item is matched at most once. */
export function matchItems<Known extends ItemPrint>(
  known: readonly Known[],
  current: readonly ItemPrint[],
): ItemMatch<Known>[] {
  const entries = current.map(toEntry);
  const knownByKey = groupBy(known.map(toEntry), ({ print }) => print.key);
  for (const [key, after] of groupBy(entries, ({ print }) => print.key)) {
    const before = knownByKey.get(key) ?? [];
    if (key !== "" && before.length === 1 && after.length === 1) pair(before[0], after[0]);
    else if (before.length > 0) pairByContent(before, after);
  }
  return entries.map(({ partner, content }) =>
    partner === null
      ? { change: "added", known: null }
      : { change: partner.content === content ? "unchanged" : "updated", known: partner.print as Known },
  );
}

/** For items that share a guid or link, or have neither. The surest evidence goes first. */
function pairByContent(before: Entry[], after: Entry[]): void {
  pairEqual(before, after, ({ content, date }) => content + date);
  // Where a text has kept its date, the same text under another date is a new item, such as a weekly reminder.
  const steady = new Set(after.filter(({ partner, date }) => partner && date).map(({ content }) => content));
  pairEqual(before, after, ({ content, date }) => (steady.has(content) ? content + date : content));

  const datesDrift = after.some(({ partner, date }) => partner !== null && partner.date !== date);
  const dated = (trait: string, date: string) => trait && (datesDrift ? trait : trait + date);
  pairUnique(before, after, ({ url, date }) => (before.length > 1 && after.length > 1 ? url : dated(url, date)));
  pairUnique(before, after, ({ title, date }) => dated(title, date));
  pairUnique(before, after, ({ body, date }) => dated(body, date));
}

/** Equal items pair from the bottom up, so that the one left over is the one on top. */
function pairEqual(before: Entry[], after: Entry[], traitOf: (entry: Entry) => string): void {
  const waiting = groupBy(before.filter(isFree), traitOf);
  for (const entry of after.filter(isFree).reverse()) pair(waiting.get(traitOf(entry))?.pop(), entry);
}

/** A trait shows an edit only if no other item has it: in some feeds every title is the same. */
function pairUnique(before: Entry[], after: Entry[], traitOf: (entry: Entry) => string): void {
  const earlier = groupBy(before, traitOf);
  for (const [trait, later] of groupBy(after, traitOf)) {
    const candidates = earlier.get(trait);
    if (trait !== "" && later.length === 1 && candidates?.length === 1) pair(candidates[0], later[0]);
  }
}

function pair(before: Entry | undefined, after: Entry | undefined): void {
  if (!before || !after || !isFree(before) || !isFree(after)) return;
  before.partner = after;
  after.partner = before;
}

function isFree({ partner }: Entry): boolean {
  return partner === null;
}

function toEntry(print: ItemPrint): Entry {
  return { ...traitsOf(print.fingerprint), print, partner: null };
}

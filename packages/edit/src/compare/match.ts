import { groupBy } from "@moonfeed/core/internal";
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
  const [before, after] = [known.map(toEntry), current.map(toEntry)];
  for (const [key, earlier, later] of sharing(before, after, ({ print }) => print.key)) {
    if (key !== "" && earlier.length === 1 && later.length === 1) pair(earlier[0], later[0]);
    else pairByContent(earlier, later);
  }
  if (after.some(isFree) && before.some(isFree)) {
    // `identity` leaves out parameters that look volatile, but one may name the page, as in `story.php?sid=12`.
    // So the date must agree too.
    for (const [trait, earlier, later] of sharing(
      before,
      after,
      ({ identity, date }) => identity && `${identity}.${date}`,
    )) {
      if (trait !== "" && later.some(isFree)) pairByContent(earlier, later);
    }
    pairRenamed(before, after);
  }
  return after.map((entry) =>
    entry.partner === null
      ? { change: "added", known: null }
      : { change: isSame(entry.partner, entry) ? "unchanged" : "updated", known: entry.partner.print as Known },
  );
}

/** A print from an older release is compared by title only, since the reader itself may have changed the rest. */
function isSame(before: Entry, after: Entry): boolean {
  return before.isOutdated || after.isOutdated ? before.title === after.title : before.content === after.content;
}

/** Sites change their guids. A new item and one that has gone are the same if title, date, and link or enclosure agree. */
function pairRenamed(before: Entry[], after: Entry[]): void {
  for (const place of ["url", "file"] as const) {
    pairEqual(before, after, (entry) => allOf(entry[place], entry.date, `.${entry.title}`));
  }
  // An older print may have hashed another spelling of the link.
  const outdated = before.filter(({ isOutdated }) => isOutdated);
  pairEqual(outdated, after, ({ title, date }) => allOf(title, date));
}

/** For items that share a guid or link, or have neither. The surest evidence goes first. */
function pairByContent(before: Entry[], after: Entry[]): void {
  const isUpgrade = before.some(({ isOutdated }) => isOutdated);
  const contentOf = ({ content }: Entry) => content;
  for (const textOf of isUpgrade ? [contentOf, ({ title, body }: Entry) => `${title}.${body}`] : [contentOf]) {
    pairEqual(before, after, (entry) => textOf(entry) + entry.date);
    // Where a text has kept its date, the same text under another date is a new item, such as a weekly reminder.
    const steady = new Set(after.filter(({ partner, date }) => partner && date).map(textOf));
    pairEqual(before, after, (entry) => textOf(entry) + (steady.has(textOf(entry)) ? entry.date : ""));
  }

  const datesDrift = after.some(({ partner, date }) => partner !== null && partner.date !== date);
  const dated = (trait: string, date: string) => trait && (datesDrift ? trait : trait + date);
  pairUnique(before, after, ({ url, date }) => (before.length > 1 && after.length > 1 ? url : dated(url, date)));
  pairUnique(before, after, ({ title, date }) => dated(title, date));
  pairUnique(before, after, ({ body, date }) => dated(body, date));
}

/** Equal items pair from the bottom up. New items are added on top, so the one left over is the new one. */
function pairEqual(before: Entry[], after: Entry[], traitOf: (entry: Entry) => string): void {
  for (const [trait, earlier, later] of sharing(before.filter(isFree), after.filter(isFree), traitOf)) {
    if (trait !== "") for (const entry of later.reverse()) pair(earlier.pop(), entry);
  }
}

/** A trait shows an edit only if no other item has it: in some feeds every title is the same. */
function pairUnique(before: Entry[], after: Entry[], traitOf: (entry: Entry) => string): void {
  for (const [trait, earlier, later] of sharing(before, after, traitOf)) {
    if (trait !== "" && earlier.length === 1 && later.length === 1) pair(earlier[0], later[0]);
  }
}

/** Each value of a trait that both sides have, with the entries that have it. */
function* sharing(before: Entry[], after: Entry[], traitOf: (entry: Entry) => string) {
  const earlier = groupBy(before, traitOf);
  for (const [trait, later] of groupBy(after, traitOf)) {
    const candidates = earlier.get(trait);
    if (candidates) yield [trait, candidates, later] as const;
  }
}

/** Several traits as one, which is absent if any of them is. */
function allOf(...traits: string[]): string {
  return traits.includes("") ? "" : traits.join(".");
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
  return { ...traitsOf(print), print, partner: null };
}

import { type CheckedFeed, Fields, type NamespaceWriter, tableWriter } from "@moonfeed/core/internal";
import { MINUTES, minutesBetween, SYNDICATION } from "./table.ts";

/** The syndication module for Atom, which has no `ttl`: there it carries `ttlMinutes` too. */
export function syndicationWriterForAtom(): NamespaceWriter {
  const table = tableWriter(SYNDICATION);
  return {
    namespaces: {},
    feed(xml, feed, writeItemContents) {
      const syndication = scheduleForTtl(feed);
      const withSchedule = syndication === null ? feed : { ...feed, extensions: new Fields({ syndication }) };
      table.feed(xml, withSchedule, writeItemContents);
    },
  };
}

/** `null` where the feed's own schedule stands, or the time is no whole part of a period. */
function scheduleForTtl({ ttlMinutes, extensions, fields }: CheckedFeed): object | null {
  if (!ttlMinutes) return null;
  const own = extensions?.object("syndication");
  const [period, frequency] = [own?.string("period") ?? null, own?.number("frequency") ?? null];
  // In a feed that was read from Atom, `ttlMinutes` differs from the schedule only if it has been edited.
  const isEdited = fields.data.format === "atom" && minutesBetween(period, frequency) !== ttlMinutes;
  if ((period ?? frequency) !== null && !isEdited) return null;
  const [name, minutes] = Object.entries(MINUTES).find(([, length]) => length % ttlMinutes === 0) ?? [];
  return minutes === undefined ? null : { period: name, frequency: minutes / ttlMinutes, base: own?.string("base") };
}

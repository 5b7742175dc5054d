import { type BuiltInExtension, decimalNumber, unreadable } from "@moonfeed/core";

/** The length of each period. */
export const MINUTES: Record<string, number> = {
  hourly: 60,
  daily: 1440,
  weekly: 10_080,
  monthly: 43_200,
  yearly: 525_600,
};

/** The syndication module: so many updates in a period. Its defaults are once, and daily. */
export const syndication: BuiltInExtension = {
  name: "syndication",
  namespaces: { sy: "http://purl.org/rss/1.0/modules/syndication/" },
  feed(feed, reading, draft) {
    const period = feed.text("sy:updateperiod");
    const frequency = feed.text("sy:updatefrequency");
    if (draft.ttlMinutes !== null || !(period || frequency)) return;
    const minutes = Number(MINUTES[period?.toLowerCase() ?? "daily"]) / (decimalNumber(frequency ?? "1") ?? 0);
    if (minutes > 0 && Number.isFinite(minutes)) draft.ttlMinutes = Math.ceil(minutes);
    else unreadable(feed, reading, "a rate of updates", `${frequency ?? 1} ${period ?? "daily"}`);
  },
};

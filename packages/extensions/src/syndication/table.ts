/** The syndication module: so many updates in a period. */
export const SYNDICATION = {
  name: "syndication",
  prefix: "sy",
  uri: "http://purl.org/rss/1.0/modules/syndication/",
  feed: {
    period: { name: "updatePeriod", type: "text" },
    frequency: { name: "updateFrequency", type: "number" },
    base: { name: "updateBase", type: "text" },
  },
} as const;

/** The length of each period. */
export const MINUTES: Record<string, number> = {
  hourly: 60,
  daily: 1440,
  weekly: 10_080,
  monthly: 43_200,
  yearly: 525_600,
};

/** The minutes from one update to the next; `null` for no rate. The module's defaults are daily, and once. */
export function minutesBetween(period: string | null, frequency: number | null): number | null {
  const minutes = Number(MINUTES[period?.toLowerCase() ?? "daily"]) / (frequency ?? 1);
  return minutes > 0 && Number.isFinite(minutes) ? Math.ceil(minutes) : null;
}

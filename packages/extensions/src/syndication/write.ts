import type { NamespaceWriter } from "@moonfeed/core";
import { MINUTES } from "./read.ts";

/** The syndication module, for Atom, which has no `ttl`. A time that is no whole part of a period is left out. */
export const syndicationWriter: NamespaceWriter = {
  namespaces: { sy: "http://purl.org/rss/1.0/modules/syndication/" },
  feed(xml, { ttlMinutes }) {
    if (!ttlMinutes) return;
    const [period, minutes] = Object.entries(MINUTES).find(([, length]) => length % ttlMinutes === 0) ?? [];
    if (minutes === undefined) return;
    xml.text("sy:updatePeriod", period);
    xml.text("sy:updateFrequency", minutes / ttlMinutes);
  },
};

import { parse, writeFeed } from "@moonfeed/detect";

export const FORMATS = ["rss", "atom", "json"] as const;
export const HOME = "https://example.org/";
export const POST = `${HOME}a`;
export const DATE = new Date("2024-03-05T10:00:00Z");
export const SECONDS = 1_709_632_800;

/** The least that a feed needs, with these keys. */
export const site = (keys = {}) => ({ title: "Site", homePageUrl: HOME, ...keys });
/** A feed of one item, as text. */
export const written = (format, item, keys = {}) => writeFeed(site({ items: [item], ...keys }), format, { now: DATE });
/** A feed that has been written and read again. */
export const back = (format, feed) => parse(writeFeed(feed, format, { now: DATE }), { strict: true, html: "raw" });
/** An item that has been written and read again. */
export const itemBack = (format, item, keys = {}) => back(format, site({ items: [item], ...keys })).items[0];

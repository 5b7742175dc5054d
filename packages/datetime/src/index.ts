export { compareDateTimes, formatRfc3339, formatRssDateTime } from "./format.ts";
export { parseDateTime, tryParseDateTime } from "./parse.ts";
export { DateTimeError } from "./refusal.ts";
export { isRfc3339, parseRfc3339, parseRssDateTime } from "./strict.ts";
export type { DateTime, DateTimeErrorCode, DateTimeFault, DateTimeOptions, Zones } from "./types.ts";

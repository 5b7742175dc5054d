import type { Zone } from "./zone.ts";

/** Which number of a date such as `05/04/24` comes first. */
export type DayOrder = "day" | "month" | "year";

/** What a date such as "yesterday" or `05/04` leaves out. */
export interface DateSettings {
  /** In Unix seconds. */
  now: number;
  zone: Zone;
  dayOrder: DayOrder | undefined;
}

/** Seconds. */
export const DAY = 86_400;

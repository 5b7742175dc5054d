/** An instant, with the text that it was read from. */
export interface DateTime {
  /** The text as given. */
  raw: string;
  /** Whole seconds since 1970-01-01T00:00:00Z. */
  unixSeconds: number;
}

/** Abbreviations, in any case, each with an offset (`"+05:30"`), an IANA name or minutes east of UTC. */
export type Zones = Readonly<Record<string, string | number>>;

/** Options of `parseDateTime` and `tryParseDateTime`. */
export interface DateTimeOptions {
  /** What zone abbreviations mean. Overrides the built-in table. */
  zones?: Zones | undefined;
}

/** The part of a date that is at fault. */
export type DateTimeErrorCode =
  | "InvalidFormat"
  | "InvalidYear"
  | "InvalidMonth"
  | "InvalidDay"
  | "InvalidTime"
  | "InvalidOffset"
  | "UnsupportedTimezone";

/** Why a text is not a date, as plain data. */
export interface DateTimeFault {
  code: DateTimeErrorCode;
  message: string;
}

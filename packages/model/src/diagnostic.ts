/** Faults that `strict: true` throws. Those that leave no feed to be had are thrown in either mode. */
export type ErrorCode =
  | "EmptyInput"
  | "UnknownFormat"
  | "MalformedPrefix"
  | "InvalidXml"
  | "InvalidEncoding"
  | "LimitExceeded"
  | "UnsupportedRssVersion"
  | "MissingChannel"
  | "MissingChannelTitle"
  | "MissingChannelLink"
  | "MissingChannelDescription"
  | "InvalidEnclosure"
  | "InvalidRequiredField"
  | "InvalidAtomRoot"
  | "InvalidDateTime"
  | "InvalidJson"
  | "UnsupportedVersion"
  | "MissingField"
  | "InvalidType"
  | "InvalidValue";

/** Faults that are only ever listed. */
export type WarningCode =
  | "UnreadableDate"
  | "UnreadableValue"
  | "UnsafeUrl"
  | "DuplicateId"
  | "MisplacedElement"
  | "EncodingConflict"
  | "PodcastRequirement";

/** The code of a {@link Diagnostic}. */
export type DiagnosticCode = ErrorCode | WarningCode;

/** Where in a document something is. */
export interface Place {
  /** Such as `/rss/channel/item[2]/title` in XML, or `items[1].title` in JSON. */
  path: string | null;
  /** Counted from 1. */
  line: number | null;
  /** Counted from 1, in UTF-16 code units. */
  column: number | null;
}

/** A fault that was found in a feed and read past. */
export interface Diagnostic extends Place {
  code: DiagnosticCode;
  severity: "error" | "warning";
  message: string;
}

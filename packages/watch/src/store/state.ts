import { type AllowPrivate, withoutSecrets } from "@moonfeed/fetch/internal";
import type { WatchSource } from "../config/types.ts";
import { digest } from "../digest.ts";
import { secretsOf } from "../sources/secrets.ts";
import type { Fault } from "../types.ts";

/** What is remembered of a source's checks. It is stored as JSON. Times are in milliseconds since 1970. */
export interface SourceState {
  /** The {@link settingsKey} at the last check. */
  settingsKey: string;
  /** The {@link originKey} that the contents came from; `null` until a check succeeds. */
  originKey: string | null;
  /** The {@link feedKey} that they came from. */
  feedKey?: string;
  /** When the last check began. */
  checkedAt: number | null;
  succeededAt: number | null;
  failures: number;
  error: Fault | null;
  /** What the last check could not do, though it succeeded. */
  warning: string | null;
  isGone: boolean;
  /** What `Retry-After` named. */
  retryAt: number | null;
  etag: string | null;
  lastModified: string | null;
  /** Where permanent redirects led, and what may be reached from there. */
  move: { url: string; allowPrivate: AllowPrivate } | null;
  ttlMinutes: number | null;
  skipHours: number[];
  skipDays: string[];
  title: string | null;
  homePageUrl: string | null;
  /** The last `max-length` that was given. Without it, a process that is given none would cut what another keeps. */
  chosenLength?: number | undefined;
  itemCount: number;
  /** How many items that pass its filter are remembered, whether or not they are kept. */
  seenCount: number;
  /** A digest of the stored channel and items. */
  contentKey: string | null;
  /** The most items that the source has listed at once. */
  mostListed: number;
  /** The known secrets that stored items may hold. A token stays here after it has been renewed. */
  secrets: string[];
}

const UNCHECKED = {
  checkedAt: null,
  failures: 0,
  error: null,
  warning: null,
  isGone: false,
  retryAt: null,
  etag: null,
  lastModified: null,
  move: null,
  ttlMinutes: null,
  skipHours: [],
  skipDays: [],
} satisfies Partial<SourceState>;

const EMPTY = {
  originKey: null,
  succeededAt: null,
  title: null,
  homePageUrl: null,
  itemCount: 0,
  seenCount: 0,
  contentKey: null,
  mostListed: 0,
  secrets: [],
};

/** A stored state as it bears on a source today. If its settings have changed, it is due, and is fetched in full. */
export function readState(json: string | null, source: WatchSource): SourceState {
  const stored: SourceState | null = json === null ? null : JSON.parse(json);
  const chosenLength = source.isLengthChosen ? source.maxLength : stored?.chosenLength;
  const key = settingsKey(source, keptLength(source, { chosenLength }));
  const state = stored?.settingsKey === key ? stored : { ...EMPTY, ...stored, ...UNCHECKED, settingsKey: key };
  return { ...state, chosenLength };
}

/** How many items a source keeps. Only a lower `max-length` that is given cuts it; the default never does. */
export function keptLength(source: WatchSource, { chosenLength = 0 }: Pick<SourceState, "chosenLength">): number {
  return source.isLengthChosen ? source.maxLength : Math.max(source.maxLength, chosenLength);
}

/** Stands for where a source's items come from. Other selectors may give the same items other ids. */
export function originKey({ kind, origin, entry }: WatchSource): string {
  const queries = kind === "json" ? entry.json : entry.selectors;
  return digest(`${kind} ${origin}${queries ? JSON.stringify(queries) : ""}`);
}

/** Stands for a feed's origin without its known secrets, so that it stays when a token is renewed. */
export function feedKey(source: WatchSource): string {
  return digest(`${source.kind} ${withoutSecrets(source.origin, secretsOf(source))}`);
}

/** Stands for all that bears on what a check finds and keeps. */
function settingsKey(source: WatchSource, maxLength: number): string {
  const { kind, origin, allowPrivate, headers, encoding, sort, filter, entry } = source;
  const { selectors = kind === "json" ? entry.json : undefined, extractor, fetch = true } = entry;
  const settings = [origin, allowPrivate, headers, encoding, maxLength, sort, selectors, extractor, fetch];
  return digest(JSON.stringify(filter ? [...settings, filter] : settings));
}

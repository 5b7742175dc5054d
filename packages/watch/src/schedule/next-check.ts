import { DAYS } from "../config/channel.ts";
import type { WatchSource } from "../config/types.ts";
import type { SourceState } from "../store/state.ts";

const HOUR_MS = 3_600_000;
const MAX_BACKOFF_MS = 6 * HOUR_MS;
/** Feeds give a ttl in seconds or years by mistake, and would then never be polled. */
const MAX_TTL_MS = 24 * HOUR_MS;
const MAX_RETRY_AFTER_MS = 7 * 24 * HOUR_MS;
const HOURS_IN_A_WEEK = 168;
/** Each of the loop's waits is up to this much longer, so that sources that began together drift apart. */
const JITTER = 0.1;

/**
 * When a source may next be checked: `now` if it is due, and `null` if it is gone or disabled.
 *
 * `stretch` scales the wait that is ours to choose. What the origin asked for is never shortened.
 */
export function nextCheckAt(source: WatchSource, state: SourceState, now: number, stretch = 1): number | null {
  if (state.isGone || source.enabled === false) return null;
  // A check in the future means that the clock has been set back.
  if (state.checkedAt === null || state.checkedAt > now) return now;
  const interval = source.intervalSeconds * 1000;
  const backoff = Math.min(interval * 2 ** Math.max(0, state.failures - 1), MAX_BACKOFF_MS);
  const earliest = Math.max(
    now,
    state.checkedAt + Math.max(interval, backoff) * stretch,
    state.checkedAt + (source.isIntervalChosen ? 0 : Math.min((state.ttlMinutes ?? 0) * 60_000, MAX_TTL_MS)),
    Math.min(state.retryAt ?? 0, state.checkedAt + MAX_RETRY_AFTER_MS),
  );
  return pastSkippedHours(Math.ceil(earliest), state);
}

/** When the loop checks a source next; `null` if it does not. */
export function loopTime(source: WatchSource, state: SourceState, now: number): number | null {
  // The moment of the last check is as good as a random number, and gives the same wait at every look.
  const stretch = 1 + (JITTER * (Math.imul(state.checkedAt ?? 0, 0x9e3779b1) >>> 0)) / 2 ** 32;
  return nextCheckAt(source, state, now, stretch);
}

/** Whether a source should be checked now. */
export function isDue(source: WatchSource, state: SourceState, stretch = 1): boolean {
  const now = Date.now();
  return nextCheckAt(source, state, now, stretch) === now;
}

/** Whether nobody has asked for a source in its idle limit. */
export function isIdle({ idleLimitSeconds }: WatchSource, askedAt: number | null): boolean {
  return askedAt !== null && Date.now() - askedAt > idleLimitSeconds * 1000;
}

/** How many new items a scrape may take. The first has one interval's share. */
export function lengthLeft(source: WatchSource, succeededAt: number | null, now: number): number {
  const intervals = Math.max(1, Math.floor((now - (succeededAt ?? now)) / (source.intervalSeconds * 1000)));
  return Math.min(source.maxLength, source.fetchLength * intervals);
}

/** RSS 2.0 gives both the hours and the days in GMT. */
function pastSkippedHours(time: number, { skipHours, skipDays }: SourceState): number {
  for (let hours = 0, at = time; hours < HOURS_IN_A_WEEK; hours++, at += HOUR_MS - (at % HOUR_MS)) {
    const date = new Date(at);
    if (!skipHours.includes(date.getUTCHours()) && !skipDays.includes(DAYS[date.getUTCDay()] ?? "")) return at;
  }
  // A feed that skips the whole week cannot mean it.
  return time;
}

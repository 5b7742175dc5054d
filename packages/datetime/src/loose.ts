// Every other spelling: the time and the zone are taken out of the text, and what is left is the day.

import { atOffset, BAD_TIME, readOffset, wallSeconds } from "./calendar.ts";
import { readDay } from "./day.ts";
import { plain } from "./letters.ts";
import { englishVocabulary } from "./months.ts";
import { type Outcome, UNREADABLE } from "./refusal.ts";
import type { Zones } from "./types.ts";
import { inZone, meaningOf } from "./zones.ts";

/** No date is longer, and the bound keeps every pattern below cheap. */
const MAX_LENGTH = 160;

// Seconds or milliseconds. Twelve digits that start like a year are a date and time.
const UNIX_TIME = /^(?!(?:19|20)\d{10}$)(\d{9,10})(?:\.\d+|\d{3})?$/;

/** Rarer spellings, each rewritten to a usual one. */
const REWRITES: [RegExp, string][] = [
  [/[–−]/g, "-"],
  // Go's monotonic clock reading, and a comment that follows a zone.
  [/ m=[+-][\d.]+$|[([](?<=:\d.*([+-][\d:]+|[A-Z]T|UTC|Z)\s*.)[^+-].*[)\]]$/, ""],
  [/[\s()[\]@]+/g, " "],
  // North American zones in words, as .NET and Java print them.
  [/(?<=[\dM] )(?=Eastern|Central|Mountain|Pacific)(.)\w+ (?:(?=Standard|Daylight)(.)\w+ )?Time\b/, "$1$2T"],
  // An older German abbreviation, which Intl lacks.
  [/Mrz/, "Mar"],
  // 20240903, then 093000 or 0930 after a whole date.
  [/^(\d{4})(\d\d)(\d\d)[T ]?/, "$1-$2-$3T"],
  [/(?<=\dT|\d [a-z]+ \d{2,4} )(\d\d)(\d\d)(\d\d)?(?![\d:])/i, "$1:$2:0$3"],
  // An hour alone: T09, 9pm, 9時.
  [/(?<=\dT|\d{4} (?=\d\d [+-]))\d\d(?![\d:.])|(?<![\d:.])\d\d?(?= ?([ap]\.?m\b|[時时点시](?! ?\d)))/i, "$&:0"],
];

const CLOCK =
  /(?<![\d+])(\d\d?)(?::| ?[h時时点시] ?)(\d\d?)(?:[:分분] ?(0?\d\d?)(?:[.,]\d+|:\d{2,3})?)?(?!\d)[時时点시分분秒초]?/;
const HALF_DAY = /(?<=@ ?)(?:(p\.? ?m)|a\.? ?m)(?!\p{L})\.?|(午後|下午|오후)|午前|上午|오전/iu;
const IANA_NAME = /\b[a-z]{2,}\/[a-z](?:[a-z_/]|-(?=[a-z]))+(?:(?<=etc\/gmt)[+-]\d+)?/i;
// A minus that touches the day is a hyphen. Go writes the offset again where a zone has no name.
const OFFSET =
  /(?:(?<=@:?| |GMT|UTC?|@ ?[a-z]+)-?(-)|\+ ?)(\d[\d:]*)(?: [+-]\2$|(?<=00) [+-]\d\d$)?|(?<=@ )00(?::?00)?$/i;
// A zone stands right after the time or at the end.
const ZONE_PLACES = [/(?<=@[ ,]*)(?!at \d\d?\b)[a-z]+(?!\p{L})/iu, /(?<=[\d ,])[a-z]+(?=[ .]*$)/i];

/** Capitals count even when unknown, so that no zone is ever passed over as a word of some language. */
function isAbbreviation(word: string, zones?: Zones): boolean {
  return (
    meaningOf(word, 0, zones) !== undefined ||
    (/^[A-Z]{1,5}$/.test(word) && !englishVocabulary().has(word.toLowerCase()))
  );
}

/** Reads any accepted spelling as Unix time. */
export function readLoose(raw: string, zones?: Zones): Outcome {
  let text = raw.trim();
  if (text.length > MAX_LENGTH) return UNREADABLE;
  text = plain(text);
  // Normalizing can lengthen a text many times over.
  if (text.length > MAX_LENGTH || !/\d\d/.test(text)) return UNREADABLE;
  const unix = UNIX_TIME.exec(text)?.[1];
  if (unix) return +unix;
  for (const [pattern, usual] of REWRITES) text = text.replace(pattern, usual);

  /** Cuts a part out of the text, leaving `mark` in its place. */
  function take(pattern: RegExp, mark = ""): (string | undefined)[] {
    const match = pattern.exec(text);
    if (match) text = text.replace(pattern, mark).trim();
    return match ?? [];
  }

  const [clock, hours = 0, minutes = 0, seconds = 0] = take(CLOCK, "@");
  const [halfDay, pmAfter, pmBefore] = take(HALF_DAY);
  const [ianaName] = take(IANA_NAME);
  const [offset, minus, digits = "0"] = take(OFFSET);
  const [abbreviation, another] = ZONE_PLACES.filter((place) => isAbbreviation(place.exec(text)?.[0] ?? "", zones)).map(
    (place) => take(place)[0],
  );

  const pm = pmAfter ?? pmBefore;
  if (halfDay && +hours > (pm ? 23 : 12)) return BAD_TIME;
  const time = wallSeconds(1970, 1, 1, halfDay ? (+hours % 12) + (pm ? 12 : 0) : +hours, +minutes, +seconds);
  if (typeof time !== "number") return time;

  const wall = atOffset(readDay(text.replace("@", " "), !!clock), -time);
  if (offset) return atOffset(wall, readOffset((minus ?? "+") + digits));
  if (another) return UNREADABLE;
  const zone = ianaName ?? abbreviation;
  return zone ? inZone(wall, zone, 0, zones) : wall;
}

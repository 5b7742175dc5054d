import { atOffset, BAD_OFFSET, readOffset } from "./calendar.ts";
import { inIanaZone } from "./iana.ts";
import { letterKey } from "./letters.ts";
import type { Outcome } from "./refusal.ts";
import type { Zones } from "./types.ts";

// Each meaning (hours east, or an IANA name) is followed by its abbreviations. Those with several meanings in wide
// use (IST, AST, GST, AMT) are left out, as are the military letters, whose signs RFC 822 got backwards.
const ABBREVIATIONS =
  "0 Z UT UTC GMT WET 1 BST CET MET MEZ WAT WEST 2 CEST MEST MESZ EET CAT SAST 3 EEST MSK EAT IDT TRT " +
  "4 MSD 5 PKT 7 WIB ICT 8 HKT SGT PHT MYT WITA AWST 9 JST KST WIT 9.5 ACST 10 AEST 10.5 ACDT 11 AEDT " +
  "12 NZST 13 NZDT -2.5 NDT " +
  "-3 ADT ART BRT -3.5 NST -4 EDT -5 EST CDT -6 CST MDT -7 MST PDT -8 PST AKDT -9 AKST -10 HST " +
  "America/Halifax AT US/Eastern ET US/Central CT US/Mountain MT US/Pacific PT";

let meanings: Map<number, string | number> | undefined;

/** What the abbreviation that runs from `start` to the end of `text` stands for, in the terms of `Zones`. */
export function meaningOf(text: string, start: number, zones?: Zones): string | number | undefined {
  const key = letterKey(text, start);
  for (const name in zones) {
    if (letterKey(name) === key) {
      return zones[name];
    }
  }
  if (!meanings) {
    meanings = new Map();
    let meaning: string | number = 0;
    for (const word of ABBREVIATIONS.split(" ")) {
      if (word.includes("/")) meaning = word;
      else if (word < "A") meaning = +word * 60;
      else meanings.set(letterKey(word), meaning);
    }
  }
  return meanings.get(key);
}

/** The instant at which clocks show `wall` in the zone whose name runs from `start` to the end of `text`. */
export function inZone(wall: Outcome, text: string, start: number, zones?: Zones): Outcome {
  if (typeof wall !== "number") return wall;
  const meaning = meaningOf(text, start, zones);
  if (typeof meaning === "number") return Math.abs(meaning) < 1440 ? wall - ((meaning * 60) | 0) : BAD_OFFSET;
  const name = meaning ?? text.slice(start);
  if (name < "A") return atOffset(wall, readOffset(name));
  const instant = name.includes("/") ? inIanaZone(wall, name) : meaning ? inZone(wall, name, 0) : undefined;
  return instant ?? ["UnsupportedTimezone", "unknown or ambiguous zone; see the zones option"];
}

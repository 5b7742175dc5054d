import { atOffset, BAD_OFFSET, offsetSeconds } from "./calendar.ts";
import { inIanaZone } from "./iana.ts";
import { letterKey } from "./letters.ts";
import type { Outcome } from "./refusal.ts";
import type { Zones } from "./types.ts";

// Each meaning (hours east, or an IANA name) is followed by its abbreviations. Those with several meanings in wide
// use (IST, AST, GST, AMT) are left out, as are the military letters, whose signs RFC 822 got backwards.
const ABBREVIATIONS =
  "0 Z UT UTC GMT WET 1 BST CET MET MEZ WAT WEST 2 CEST CEDT MEST MESZ EET CAT SAST 3 EEST MSK EAT TRT IDT " +
  "3.5 IRST 4 MSD 5 PKT 5.75 NPT 7 WIB ICT 8 HKT SGT PHT MYT AWST WITA 9 JST KST WIT 9.5 ACST 10 AEST 10.5 ACDT " +
  "11 AEDT 12 NZST 13 NZDT -2 BRST -2.5 NDT -3 ADT ART BRT UYT -3.5 NST -4 EDT VET -5 EST CDT COT PET -6 CST MDT " +
  "-7 MST PDT -8 PST AKDT -9 AKST HDT -10 HST " +
  "Canada/Atlantic AT US/Eastern ET US/Central CT US/Mountain MT US/Pacific PT";

let meanings: Map<number, string | number> | undefined;

function builtInMeanings(): Map<number, string | number> {
  const table = new Map<number, string | number>();
  let meaning: string | number = 0;
  for (const word of ABBREVIATIONS.split(" ")) {
    if (word.includes("/")) meaning = word;
    else if (word < "A") meaning = +word * 60;
    else table.set(letterKey(word), meaning);
  }
  return table;
}

/** Reads `+2`, `-700`, `+0530` or `+05:30` as seconds east. */
export function readOffset(text: string): Outcome {
  const match = /^([+-])(\d\d?)(?::?(\d\d)(?::00)?|:0)?$/.exec(text);
  return match ? offsetSeconds(match[1] === "-", Number(match[2]), +(match[3] ?? 0)) : BAD_OFFSET;
}

/** What the abbreviation that runs from `start` to the end of `text` stands for, in the terms of `Zones`. */
export function meaningOf(text: string, start: number, zones?: Zones): string | number | undefined {
  for (const name in zones) {
    if (name.length === text.length - start && name.toUpperCase() === text.slice(start).toUpperCase()) {
      return zones[name];
    }
  }
  meanings ??= builtInMeanings();
  return meanings.get(letterKey(text, start));
}

/** The instant at which clocks show `wall` in the zone whose name runs from `start` to the end of `text`. */
export function inZone(wall: Outcome, text: string, start: number, zones?: Zones): Outcome {
  if (typeof wall !== "number") return wall;
  const meaning = meaningOf(text, start, zones);
  if (typeof meaning === "number") return Math.abs(meaning) < 1440 ? wall - Math.round(meaning * 60) : BAD_OFFSET;
  const name = meaning ?? text.slice(start);
  if (name < "A") return atOffset(wall, readOffset(name));
  if (name.includes("/")) return inIanaZone(wall, name);
  if (meaning) return inZone(wall, name, 0);
  return ["UnsupportedTimezone", "unknown or ambiguous zone; define it in the zones option"];
}

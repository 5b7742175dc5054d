import { DAY } from "./calendar.ts";
import type { Outcome } from "./refusal.ts";

// Intl accepts these names but, depending on the runtime, does not list them.
const UNLISTED =
  /^(etc\/(utc|gmt([+-](\d|1[0-2])|-1[34])?)|(us|canada)\/(eastern|central|mountain|pacific)|us\/(alaska|arizona|hawaii)|canada\/atlantic|asia\/(kolkata|calcutta|kath?mandu|ho_chi_minh|saigon|yangon|rangoon|istanbul|tel_aviv)|europe\/k(yi|ie)v|africa\/asmara|atlantic\/faroe|america\/(nuuk|atikokan|montreal)|australia\/canberra|pacific\/(chuuk|pohnpei|kanton))$/;

let listed: Set<string> | undefined;
let formats: Record<string, Intl.DateTimeFormat> | undefined;

/** Only names known to exist reach Intl, which is slow to refuse one; that also bounds the table. */
function formatFor(name: string): Intl.DateTimeFormat | undefined {
  listed ??= new Set(Intl.supportedValuesOf("timeZone").map((zone) => zone.toLowerCase()));
  const short = name.replace(/\/(argentina|indiana|kentucky)\//, "/");
  const timeZone = listed.has(short) ? short : name;
  if (!listed.has(timeZone) && !UNLISTED.test(timeZone)) return;
  formats ??= {};
  formats[timeZone] ??= new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  return formats[timeZone];
}

function offsetAt(format: Intl.DateTimeFormat, instant: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /T(\D)(\d+):(\d+):?(\d*)/.exec(format.format(instant * 1000)) ?? [];
  return (+hours * 3600 + +minutes * 60 + +seconds) * (sign === "+" ? 1 : -1);
}

/** The instant at which clocks in an IANA zone show `wall`, if there is exactly one. */
export function inIanaZone(wall: number, name: string): Outcome {
  const format = formatFor(name.toLowerCase());
  if (!format) return ["UnsupportedTimezone", "unknown IANA zone"];
  const before = offsetAt(format, wall - DAY);
  const after = offsetAt(format, wall + DAY);
  if (before === after) return wall - before;
  const fitsBefore = offsetAt(format, wall - before) === before;
  const fitsAfter = offsetAt(format, wall - after) === after;
  if (fitsBefore !== fitsAfter) return wall - (fitsBefore ? before : after);
  return ["InvalidTime", `a clock change ${fitsBefore ? "repeats" : "skips"} this time`];
}

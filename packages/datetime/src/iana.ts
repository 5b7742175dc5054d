import { DAY, readOffset } from "./calendar.ts";
import type { Outcome } from "./refusal.ts";

// Intl accepts these names but, depending on the runtime, does not list them.
const UNLISTED =
  /^(etc\/(utc|gmt([+-](\d|1[0-2]))?)|us\/(eastern|central|mountain|pacific)|asia\/(kolkata|kathmandu|ho_chi_minh|yangon)|europe\/kyiv)$/;

let listed: string[] | undefined;
const formats: Record<string, Intl.DateTimeFormat> = {};

/** The instant at which clocks in an IANA zone show `wall`, or `undefined` if there is no such zone. */
export function inIanaZone(wall: number, name: string): Outcome | undefined {
  // Only names known to exist reach Intl, which is slow to refuse one; that also bounds `formats`.
  listed ??= Intl.supportedValuesOf("timeZone").map((zone) => zone.toLowerCase());
  let timeZone = name.toLowerCase();
  // America/Argentina/Buenos_Aires is listed as America/Buenos_Aires.
  if (!listed.includes(timeZone)) timeZone = timeZone.replace(/\/\w+\//, "/");
  if (!(listed.includes(timeZone) || UNLISTED.test(timeZone))) return;
  formats[timeZone] ??= new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const format = formats[timeZone] as Intl.DateTimeFormat;

  const offsetAt = (instant: number) => +readOffset(format.format(instant * 1000).split("GMT")[1] || "+0");
  // The offsets of the day before and the day after give two candidates, which differ only near a clock change.
  const [first, second = first] = [wall - DAY, wall + DAY]
    .map((near) => wall - offsetAt(near))
    .filter((instant) => instant + offsetAt(instant) === wall);
  return first !== undefined && first === second ? first : ["InvalidTime", "skipped or ambiguous time in the zone"];
}

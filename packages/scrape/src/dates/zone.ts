const OFFSET = /^(?:GMT|UTC)?(?:([+-])([01]\d):?([0-5]\d)(?::\d\d)?)?$/;

/** A zone's offset from UTC at an instant, both in seconds. */
export type Zone = (unixSeconds: number) => number;

/** The zone of an IANA name or an offset such as `+05:30`. Throws for any other. */
export function zoneOf(name: string): Zone {
  if (OFFSET.test(name)) return () => secondsOf(name);
  const format = new Intl.DateTimeFormat("en", { timeZone: name, timeZoneName: "longOffset" });
  return (unixSeconds) => secondsOf(format.formatToParts(unixSeconds * 1000).at(-1)?.value ?? "");
}

/** Whether {@link zoneOf} knows a name. */
export function isZone(name: unknown): name is string {
  try {
    return typeof name === "string" && Boolean(zoneOf(name));
  } catch {
    return false;
  }
}

/** The instant at which a zone's clocks show a time, given as if it were UTC. */
export function instantOf(wallSeconds: number, zone: Zone): number {
  // The first guess is off only if the clocks change in between.
  return wallSeconds - zone(wallSeconds - zone(wallSeconds));
}

function secondsOf(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = OFFSET.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60);
}

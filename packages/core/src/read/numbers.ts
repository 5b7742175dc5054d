const MAX_SECONDS = 1e12;
const CLOCK = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:[.,]\d+)?)$/;
const UNITS =
  /^(?:P(?:([\d.]+)D)?T?)?(?:([\d.]+) ?h(?:ours?|rs?)?[., ]*(?:and )?)?(?:([\d.]+) ?m(?:in(?:ute)?s?)?[., ]*(?:and )?)?(?:([\d.]+) ?s(?:ec(?:ond)?s?)?\.?)?$/i;

/** A whole number of 0 or more, in digits; `null` for anything else. */
export function wholeNumber(text: string | null): number | null {
  if (text === null || text === "" || text.length > 15) return null;
  // A pattern and `Number` take several times as long.
  let number = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    if (digit < 0 || digit > 9) return null;
    number = number * 10 + digit;
  }
  return number;
}

/** A finite number in decimal notation, with any sign, fraction or exponent; `null` for anything else. */
export function decimalNumber(text: string | null): number | null {
  const whole = wholeNumber(text);
  if (whole !== null) return whole;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const number = text !== null && /^[\d.e+-]+$/i.test(text) ? Number(text) + 0 : Number.NaN;
  return Number.isFinite(number) ? number : null;
}

/** Seconds, from `1:02:03`, `62:03`, `3723`, `01:02:03.500`, `45 min`, `1h 2m` or `PT1H2M`; else `null`. */
export function parseDuration(text: string | null): number | null {
  const whole = wholeNumber(text);
  if (whole !== null) return whole < MAX_SECONDS ? whole : null;
  const usual = text === null ? null : usualClock(text);
  if (usual !== null) return usual;
  // `3,723` may be thousands or a fraction.
  if (text === null || text.length > 64 || /^[1-9]\d{0,2},\d{3}$/.test(text)) return null;
  const clock = CLOCK.exec(text);
  if (clock !== null) return secondsOf(undefined, clock[1], clock[2], clock[3]?.replace(",", "."));
  // In ISO 8601 an M before the T means months.
  const units = /\d/.test(text) && !/^P[^T]*[HMS]/i.test(text) ? UNITS.exec(text) : null;
  return units && secondsOf(units[1], units[2], units[3], units[4]);
}

/** `1:02:03` or `62:03`, which is several times quicker to read without a pattern. */
function usualClock(text: string): number | null {
  const { length } = text;
  if (length < 4 || length > 8) return null;
  let seconds = 0;
  let part = 0;
  for (let index = 0; index < length; index++) {
    const digit = text.charCodeAt(index) - 48;
    const isColon = index > 0 && (length - index) % 3 === 0;
    if (isColon ? digit !== 10 : digit < 0 || digit > 9) return null;
    if (isColon) seconds = (seconds + part) * 60;
    part = isColon ? 0 : part * 10 + digit;
  }
  return seconds + part;
}

function secondsOf(days = "0", hours = "0", minutes = "0", seconds = "0"): number | null {
  const total = ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
  return total < MAX_SECONDS ? Math.round(total * 1000) / 1000 : null;
}

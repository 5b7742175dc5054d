import { afterEach, expect, test, vi } from "vitest";
import { ACCEPTED } from "./spellings.ts";

async function freshPackage() {
  vi.resetModules();
  return await import("../src/index.ts");
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test("the host's zone and locale change nothing", async () => {
  vi.stubEnv("TZ", "Pacific/Chatham");
  expect(new Date(0).getTimezoneOffset()).toBe(-765);
  // A process cannot change its default locale, so Thai, with its own calendar, is made the last resort.
  class ThaiByDefault extends Intl.DateTimeFormat {
    constructor(locales: string | string[] = [], options = {}) {
      super([locales, "th"].flat(), options);
    }
  }
  vi.stubGlobal("Intl", { DateTimeFormat: ThaiByDefault, supportedValuesOf: Intl.supportedValuesOf });
  const { formatRfc3339, parseDateTime } = await freshPackage();
  for (const [text, instant] of Object.values(ACCEPTED).flat()) {
    expect(formatRfc3339(parseDateTime(text)), text).toBe(instant);
  }
});

test("English dates and plain junk need no Intl", async () => {
  vi.stubGlobal("Intl", undefined);
  const { tryParseDateTime } = await freshPackage();
  for (const text of ["2024-09-03 09:30", "Tuesday, September 3rd, 2024 at 5:30 AM EDT"]) {
    expect(tryParseDateTime(text)).toMatchObject({ unixSeconds: 1725355800 });
  }
  for (const text of ["soon", "3 Sep 2024 09:30 XYZ"]) expect(tryParseDateTime(text)).toHaveProperty("code");
});

import type { Contender, Suite } from "../suite.ts";

/** One task that calls a function on every string of the input. */
function eachString(load: () => Promise<(text: string) => unknown>, sizeIn: "bytes" | "strings"): Contender {
  return async (files) => {
    const call = await load();
    return files.map(({ text, bytes }) => {
      const strings: string[] = JSON.parse(text);
      const run = () => {
        let results = 0;
        for (const string of strings) if (call(string) !== undefined) results++;
        return results;
      };
      return { size: sizeIn === "bytes" ? bytes.length : strings.length, run };
    });
  };
}

/** The parts of reading that are useful alone, on what the folder's feeds hold. */
export default [
  {
    title: "parseDateTime, on every date in the feeds",
    input: "dates",
    unit: "dates",
    contenders: {
      moonfeed: eachString(async () => {
        const { parseDateTime } = await import("moonfeed");
        // Unreadable dates stay in, and so does the cost of throwing for them.
        return (text) => {
          try {
            return parseDateTime(text);
          } catch {
            return null;
          }
        };
      }, "strings"),
      "Date.parse": eachString(async () => Date.parse, "strings"),
    },
  },
  {
    title: "sanitizeHtml, on every body in the feeds",
    input: "bodies",
    // Reading a character makes V8 join the pieces of a string, which is work that it would otherwise put off.
    contenders: {
      moonfeed: eachString(async () => {
        const { sanitizeHtml } = await import("moonfeed");
        return (html) => sanitizeHtml(html).charCodeAt(0);
      }, "bytes"),
      "sanitize-html": eachString(async () => {
        const { default: sanitize } = await import("sanitize-html");
        // Its defaults drop images, which no feed reader would.
        const options = { allowedTags: [...sanitize.defaults.allowedTags, "img"] };
        return (html) => sanitize(html, options).charCodeAt(0);
      }, "bytes"),
    },
  },
] satisfies Suite;

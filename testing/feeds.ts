import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../fixtures/", import.meta.url);

/** Every input in the fixtures folder, with its options and the values that it is about. */
export const fixtures = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.(xml|json)$/.test(name) && !name.endsWith(".expected.json"))
  .sort()
  .map((name) => {
    const expectedFile = new URL(name.replace(/\.\w+$/, ".expected.json"), folder);
    const { $options: options = {}, ...expected } = JSON.parse(readFileSync(expectedFile, "utf8"));
    return { name, bytes: new Uint8Array(readFileSync(new URL(name, folder))), options, expected };
  });

export const rss = (inner = "") =>
  `<rss version="2.0"><channel><title>t</title><link>https://example.org/</link><description>d</description>${inner}</channel></rss>`;

export const atom = (inner = "") =>
  `<feed xmlns="http://www.w3.org/2005/Atom"><id>f</id><title>t</title><updated>2024-03-05T10:00:00Z</updated>${inner}</feed>`;

export const json = (items, keys = {}) =>
  JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "t", items, ...keys });

/** What a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown");
}

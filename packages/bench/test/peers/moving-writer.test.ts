import { readFileSync } from "node:fs";
import { Feed } from "feed";
import { parse, writeFeed } from "moonfeed";
import { describe, expect, test } from "vitest";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const PAGE = read("../../../../docs/from-feed.md");

/** The variables that the page's rows use. */
const VALUES = {
  url: "https://example.org/other",
  picture: "https://example.org/moon.png",
  film: "https://example.org/moon.mp4",
  text: "Salt and pepper",
  html: "<p>Salt <em>and</em> pepper</p>",
  name: "The editor",
  email: "editor@example.org",
  date: new Date("2024-03-05T10:00:00Z"),
};
const SAME = { title: "text", id: "url", description: "text", language: '"de"', image: "picture", generator: "text" };
const objectOf = (code) => new Function(...Object.keys(VALUES), `return { ${code} }`)(...Object.values(VALUES));

const HOME = "https://example.org/";
const POST = `${HOME}post`;
const THEN = new Date("2020-01-01T00:00:00Z");

function theirFeed({ feed, item }) {
  const made = new Feed({ title: "Log", id: HOME, link: HOME, updated: THEN, ...feed });
  made.addItem({ title: "Post", link: POST, date: THEN, ...item });
  return made;
}
const theirText = (made, format) => made[{ rss: "rss2", atom: "atom1", json: "json1" }[format]]();
const ourText = ({ feed, item }, format) => {
  const items = [{ title: "Post", url: POST, updatedAt: THEN, ...item }];
  return writeFeed({ title: "Log", id: HOME, homePageUrl: HOME, updatedAt: THEN, items, ...feed }, format);
};

/** How a date is spelt, where an image was found and what a reader complains of may differ. */
const IGNORED = ["diagnostics", "raw", "published", "updated", "fallbackImage"];

/** What a reader gets from a document, as lines of `path=value`. A link's place in its list does not count. */
function factsOf(value, path = "") {
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}=${value}`];
  return Object.entries(value)
    .filter(([key]) => !IGNORED.includes(key))
    .flatMap(([key, each]) => factsOf(each, `${path}.${path.endsWith("links") ? each.rel : key}`));
}

/** The facts that a change adds to what `feed` writes. */
function addedBy(made, format) {
  const before = factsOf(parse(theirText(theirFeed({}), format)));
  return factsOf(parse(theirText(made, format))).filter((fact) => !before.includes(fact));
}

function rowsUnder(heading) {
  const section = PAGE.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const same = /^These do not change: (.*)/m.exec(section)[1].match(/\w+/g);
  return [
    ...same.map((key) => `${key}: ${SAME[key]}`).map((code) => ({ theirs: code, ours: code, note: "" })),
    ...Array.from(section.matchAll(/^\| `(.+?)` \| `(.+?)` \|(.*)\|$/gm), ([, theirs, ours, note]) => ({
      theirs,
      ours,
      note,
    })),
  ];
}

describe.each([
  ["Feed keys", "feed", "FeedOptions"],
  ["Item keys", "item", "Item"],
])("moving from feed: %s", (heading, part, type) => {
  const rows = rowsUnder(heading);

  test.each(rows)("$theirs is $ours", ({ theirs, ours, note }) => {
    const formats = note.includes("In RSS.") ? ["rss"] : ["rss", "atom", "json"];
    const results = formats.map((format) => {
      const wanted = addedBy(theirFeed({ [part]: objectOf(theirs) }), format);
      const got = factsOf(parse(ourText({ [part]: objectOf(ours) }, format)));
      return { wanted, lost: wanted.filter((fact) => !got.includes(fact)).map((fact) => format + fact) };
    });
    expect(results.flatMap(({ wanted }) => wanted)).not.toEqual([]);
    expect(results.flatMap(({ lost }) => lost)).toEqual([]);
  });

  test("every key that it takes has a row", () => {
    const [declaration] = new RegExp(`^interface ${type} \\{.*?^\\}`, "ms").exec(
      read("../../node_modules/feed/lib/feed.d.ts"),
    );
    const keys = declaration.match(/(?<=^ {2})\w+(?=\??:)/gm);
    const listed = rows.flatMap(({ theirs }) => Object.keys(objectOf(theirs)));
    // The table of calls has `extensions`.
    expect(keys.filter((key) => !listed.includes(key))).toEqual(part === "item" ? ["extensions"] : []);
  });
});

test("addCategory and addContributor are lists", () => {
  const made = theirFeed({});
  made.addCategory("Moon");
  made.addContributor({ name: "The editor" });
  const ours = ourText({ feed: { categories: ["Moon"], contributors: [{ name: "The editor" }] } }, "atom");
  for (const text of [theirText(made, "atom"), ours]) {
    expect(parse(text)).toMatchObject({ categories: ["Moon"], contributors: [{ name: "The editor" }] });
  }
});

test.each(["rss", "atom"])("the page's advice keeps the id of a link that is not ASCII, in %s", (format) => {
  const link = `${HOME}größe`;
  const idOf = (text) => parse(text).items[0].id;
  const before = idOf(theirText(theirFeed({ item: { link } }), format));
  expect(idOf(ourText({ item: { url: link } }, format))).not.toBe(before);
  expect(idOf(ourText({ item: { url: link, id: new URL(link).href } }, format))).toBe(before);
});

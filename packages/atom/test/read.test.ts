import { expect, test } from "vitest";
import { atom, fixtures } from "../../../testing/feeds.ts";
import { parseAtom } from "../src/index.ts";

test.each(fixtures.filter(({ name }) => name.startsWith("atom/")))("reads $name", ({ bytes, options, expected }) => {
  expect(parseAtom(bytes, options)).toMatchObject({ format: "atom", ...expected });
});

const REQUIRED = ["<id>e</id>", "<title>t</title>", "<updated>2024-03-05T10:00:00Z</updated>"];
const entry = (inner = "") => `<entry>${REQUIRED.join("")}${inner}</entry>`;
const codesOf = (text) => parseAtom(text).diagnostics.map(({ code }) => code);

test.each(REQUIRED)("an entry without %s is reported, and still read", (element) => {
  const { items, diagnostics } = parseAtom(atom(entry().replace(element, "")));
  expect(items).toHaveLength(1);
  expect(diagnostics).toMatchObject([{ code: "InvalidRequiredField", path: "/feed/entry[1]" }]);
});

test("a date that is not RFC 3339 is reported, and still read", () => {
  const text = atom(entry().replace("2024-03-05T10:00:00Z", "Tue, 05 Mar 2024 10:00:00 GMT"));
  expect(codesOf(text)).toEqual(["InvalidDateTime"]);
  expect(parseAtom(text).items[0].updatedAt.unixSeconds).toBe(Date.UTC(2024, 2, 5, 10) / 1000);
});

test("a root with no namespace is reported", () => {
  expect(codesOf(atom().replace(/ xmlns="[^"]*"/, ""))).toEqual(["InvalidAtomRoot"]);
});

test("a link with no rel is the entry's page, and an enclosure is an attachment", () => {
  const links =
    '<link rel="enclosure" href="https://example.org/a.mp3" length="12"/><link href="https://example.org/a"/>';
  expect(parseAtom(atom(entry(links))).items[0]).toMatchObject({
    url: "https://example.org/a",
    attachments: [{ url: "https://example.org/a.mp3", sizeInBytes: 12 }],
  });
});

test("an entry has the feed's authors unless it names its own", () => {
  const author = (name) => `<author><name>${name}</name></author>`;
  const { items } = parseAtom(atom(author("Feed") + entry() + entry(author("Own"))));
  expect(items.map(({ authors }) => authors.map(({ name }) => name))).toEqual([["Feed"], ["Own"]]);
});

import { parse } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { diffFeeds, fingerprintItems, matchItems } from "../src/index.ts";

const element = (name, text) =>
  text ? `<${name}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</${name}>` : "";
const item = ({ guid, link, title, day, body, file }) =>
  `<item>${element("guid", guid)}${element("link", link)}${element("title", title)}${element("description", body)}` +
  element("pubDate", day && `${day} Mar 2024 12:00 GMT`) +
  `${file ? `<enclosure url="${file.replaceAll("&", "&amp;")}" type="audio/mpeg" length="1"/>` : ""}</item>`;
const feedOf = (items) => parse(`<rss><channel>${items.map(item).join("")}</channel></rss>`);

/** How many of three posts are added and updated when their fields go from version 0 to version 1. */
function counts(fields) {
  const post = (n, version) => ({
    guid: `g${n}`,
    link: `https://example.org/${n}`,
    title: `Post ${n}`,
    day: n,
    ...fields(n, version),
  });
  const { added, updated } = diffFeeds(...[0, 1].map((version) => feedOf([3, 2, 1].map((n) => post(n, version)))));
  return [added.length, updated.length];
}
const site = (version) => (version ? "https://example.org" : "http://www.example.org");

test.each([
  ["guids and links move to https", (n, v) => ({ guid: `${site(v)}/?p=${n}`, link: `${site(v)}/${n}` })],
  ["undated guids move to https", (n, v) => ({ guid: `${site(v)}/?p=${n}`, day: null })],
  ["links in a body move to https", (n, v) => ({ body: `<a href="${site(v)}/${n}">${site(v)}/</a>` })],
  ["guids are new", (n, v) => ({ guid: `${v}-${n}` })],
  ["guids appear", (n, v) => ({ guid: v ? `g${n}` : null })],
  ["guids are new on untitled posts", (n, v) => ({ guid: `${v}-${n}`, title: null, body: "Note" })],
  [
    "guids are new on episodes with no link",
    (n, v) => ({ guid: `${v}-${n}`, link: null, file: `${site(v)}/${n}.mp3` }),
  ],
  [
    "guids are new, and links gain a slash",
    (n, v) => ({ guid: `${v}-${n}`, link: `https://Example.org/${n}${v ? "/" : ""}` }),
  ],
  ["a session id is in the path", (n, v) => ({ guid: null, link: `https://example.org/${n};jsessionid=A${v}` })],
  [
    "a campaign is added to links",
    (n, v) => ({ guid: null, link: `https://example.org/${n}${v ? "?utm_source=rss" : ""}` }),
  ],
  [
    "an image in a body is signed",
    (n, v) => ({ body: `<img src="https://example.org/${n}.png?w=9&Expires=${v}&sig=${v}">` }),
  ],
  ...[
    "Expires=V&Signature=V&Key-Pair-Id=V",
    "X-Amz-Date=V&X-Amz-Signature=V",
    "token-time=V&token-hash=V",
    "id=7&token=V",
    "PHPSESSID=V",
  ].map((query) => [
    `a file has ${query}`,
    (n, v) => ({ file: `https://example.org/${n}.mp3?${query.replaceAll("V", v)}` }),
  ]),
])("nothing is new when %s", (_, fields) => {
  expect(counts(fields)).toEqual([0, 0]);
});

test.each([
  [
    "one title and link come with a new date",
    (n, v) => ({ guid: `${v}-${n}`, link: "https://example.org/", title: "Forecast", day: n + 3 * v }),
  ],
  ["one title and link come with no date", (n, v) => ({ guid: `${v}-${n}`, day: null, body: "Down" })],
  [
    "one title comes with a new ?sid= and date",
    (n, v) => ({ guid: null, link: `https://example.org/${n}?sid=${v}`, day: n + 3 * v }),
  ],
  ["only ?id= differs", (n, v) => ({ guid: null, link: `https://example.org/?id=${v}${n}` })],
  [
    "stories are numbered by ?sid=",
    (n, v) => ({ guid: null, link: `https://example.org/?sid=${v}${n}`, title: `Story ${v}${n}`, day: n + 3 * v }),
  ],
])("all are added when %s", (_, fields) => {
  expect(counts(fields)).toEqual([3, 0]);
});

test.each([
  ["the file is replaced", (n, v) => ({ file: `https://example.org/${n}-${v}.mp3?Signature=1` })],
  ["another file is named by ?key=", (n, v) => ({ file: `https://example.org/get?key=${n}-${v}.mp3` })],
  ["text that follows a link is edited", (_, v) => ({ body: `https://example.org/?utm_source=a的第${v}版` })],
  ["the file has a new version", (n, v) => ({ file: `https://example.org/${n}.mp3?v=${v}` })],
  ["guids move to https with an edit", (n, v) => ({ guid: `${site(v)}/?p=${n}`, title: `Draft ${n} ${v}` })],
  [
    "guids and links are new, and the file stays",
    (n, v) => ({ guid: `${v}-${n}`, link: `https://example.org/${v}/${n}`, file: `https://example.org/${n}.mp3` }),
  ],
])("all are updated when %s", (_, fields) => {
  expect(counts(fields)).toEqual([0, 3]);
});

test("a twin of an item that is still listed is new", () => {
  const post = { link: "https://example.org/1", title: "A", day: 1 };
  const [one, two] = ["one", "two"].map((guid) => ({ ...post, guid }));
  expect(diffFeeds(feedOf([one]), feedOf([two, one])).added).toMatchObject([{ id: "two" }]);
});

describe("prints of the first format", () => {
  const items = [
    { guid: "http://www.example.org/1", title: "A", day: 1, body: "One" },
    { link: "https://example.org/", title: "Status", day: 3, body: "Up" },
    { link: "https://example.org/", title: "Status", day: 2, body: "Down" },
    { title: "B", day: 4, body: "Two" },
  ];
  // They are of these items. No later release may rewrite them.
  const stored = [
    { key: "40a3d91a2e4c9ce9", fingerprint: "9c47d963d41ee372.d23afb22.40a3d91a.1a987974.2746062a" },
    { key: "77cfad5d8b8fbf07", fingerprint: "7584a667f9fe40f5.1bae92c7.77cfad5d.e0f0e197.c00cca38" },
    { key: "77cfad5d8b8fbf07", fingerprint: "7740587270199715.299753bb.77cfad5d.e0f0e197.20deb8b3" },
    { key: "", fingerprint: "98582f2508d08bde.bc507991..f53f532a.87917bec" },
  ];
  const match = (now) =>
    matchItems(stored, fingerprintItems(feedOf(now).items)).map(
      ({ change, known }) => `${change} ${stored.indexOf(known)}`,
    );
  const UNCHANGED = ["unchanged 0", "unchanged 1", "unchanged 2", "unchanged 3"];

  test("match, under the same keys", () => {
    expect(match(items)).toEqual(UNCHANGED);
    expect(fingerprintItems(feedOf(items).items).map(({ key }) => key)).toEqual(stored.map(({ key }) => key));
  });

  test("match when bodies are read differently", () => {
    expect(match(items.map((one) => ({ ...one, body: `<p>${one.body}!</p>` })))).toEqual(UNCHANGED);
  });

  test("still show a move, a new title and a new item", () => {
    expect(match([{ ...items[0], guid: "https://example.org/1" }])).toEqual(["unchanged 0"]);
    expect(match([{ ...items[0], title: "A!" }, { ...items[1], day: 5, body: "Slow" }, items[1]])).toEqual([
      "updated 0",
      "added -1",
      "unchanged 1",
    ]);
  });
});

test("the longest print is under 70 characters", () => {
  const full = (n) => ({
    guid: `g${n}`,
    link: `https://example.org/${n}`,
    title: `T${n}`,
    day: 1,
    body: `B${n}`,
    file: `https://example.org/${n}.mp3`,
  });
  const prints = fingerprintItems(feedOf(Array.from({ length: 50 }, (_, n) => full(n))).items);
  expect(Math.max(...prints.map(({ key, fingerprint }) => key.length + fingerprint.length))).toBe(69);
});

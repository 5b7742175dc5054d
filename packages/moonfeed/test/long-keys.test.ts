import { expect, test } from "vitest";
import {
  diffFeeds,
  listFeeds,
  lostFields,
  mergeFeeds,
  parse,
  parseOpml,
  sanitizeHtml,
  unknownElements,
  writeFeed,
  writeOpml,
} from "../src/index.ts";

const long = `https://example.org/${"k".repeat(17_000)}`;
const [a, b] = [`${long}a`, `${long}b`];
const rss = (items) => `<rss><channel><title>t</title><link>https://example.org/</link>${items}</channel></rss>`;
const withUnknown = (inner) => parse(rss(`<item><guid>g</guid>${inner}</item>`), { extensions: [unknownElements] });
const urls = ({ items }) => items[0].attachments.map(({ url }) => url);
const linked = (...links) => parse(rss(links.map((link) => `<item><link>${link}</link></item>`).join("")));

/** V8 hashes a string of over 16,383 characters by its length alone, so many such keys take quadratic time. */
function withoutLongKeys(work) {
  const { set } = Map.prototype;
  const { add } = Set.prototype;
  let longKeys = 0;
  const counting = (method) =>
    function (key, value) {
      if (typeof key === "string" && key.length > 16_383) longKeys++;
      return method.call(this, key, value);
    };
  Map.prototype.set = counting(set);
  Set.prototype.add = counting(add);
  try {
    return { result: work(), longKeys };
  } finally {
    Map.prototype.set = set;
    Set.prototype.add = add;
  }
}

test.each([
  [
    "renditions",
    () => urls(withUnknown([a, b, b].map((url) => `<media:content medium="audio" url="${url}"/>`).join(""))),
    [a, b],
  ],
  [
    "FeedBurner's files",
    () => urls(withUnknown(`<enclosure url="${a}"/><feedburner:origEnclosureLink>${b}</feedburner:origEnclosureLink>`)),
    [b],
  ],
  [
    "ids in HTML",
    () => sanitizeHtml(`<p id="${a}"></p><p id="${b}"></p><a href="#${b}"></a>`),
    `<p></p><p id="user-content-${b}"></p><a href="#user-content-${b}"></a>`,
  ],
  [
    "entities",
    () => {
      const name = "e".repeat(17_000);
      const doctype = `<!DOCTYPE rss [<!ENTITY ${name}a "1"><!ENTITY ${name}b "2">]>`;
      return parse(doctype + rss(`<item><title>&${name}b;&${name}a;</title></item>`)).items[0].title;
    },
    "21",
  ],
  [
    "attributes' namespaces",
    () =>
      withUnknown(
        `<x xmlns:p="${a}" xmlns:q="${b}" p:y="1" q:y="2" q:y="3"/>`,
      ).items[0].extensions.unknown[0].attributes.map(({ value }) => value),
    ["1", "2"],
  ],
  ["written ids", () => JSON.parse(writeFeed(linked(a, b), "json")).items.map(({ id }) => id), [a, b]],
  [
    "merged items",
    () => mergeFeeds([linked(a, b), { ...linked(b), format: "atom" }]).items.map(({ id }) => id),
    [a, b],
  ],
  ["compared items", () => diffFeeds(linked(a), linked(b, a)).added.map(({ id }) => id), [b]],
  ["lost fields", () => lostFields(linked(a, b), "rss"), []],
  [
    "subscriptions and folders",
    () => {
      const outlines = [a, b, b].map((url) => ({ feedUrl: url, folders: [url] }));
      return listFeeds(parseOpml(writeOpml({ outlines }))).map(({ feedUrl, folders }) => [feedUrl, ...folders]);
    },
    [
      [a, a],
      [b, b],
    ],
  ],
])("tells long %s apart, and keys no Map or Set by them", (_name, work, result) => {
  expect(withoutLongKeys(work)).toEqual({ result, longKeys: 0 });
});

test("writes a namespace of up to 2,048 characters, and refuses a longer one", () => {
  const write = (length) => writeFeed(withUnknown(`<p:x xmlns:p="${"u".repeat(length)}"/>`), "rss");
  expect(write(2048)).toContain(`xmlns:p="${"u".repeat(2048)}"`);
  expect(() => write(2049)).toThrow(expect.objectContaining({ code: "LimitExceeded" }));
});

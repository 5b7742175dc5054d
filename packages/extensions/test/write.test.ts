import { parse, unknownElements, writeFeed } from "@moonfeed/detect";
import { lostFields } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { rss, thrownBy } from "../../../testing/feeds.ts";

const HOME = "https://example.org/";
const site = (keys = {}) => ({ title: "Site", homePageUrl: HOME, updatedAt: "2024-03-05T10:00:00Z", ...keys });
const read = (text) => parse(text, { strict: true, extensions: [unknownElements] });

describe.each(["rss", "atom"] as const)("as %s", (format) => {
  const write = (keys, pretty = true) => writeFeed(site(keys), format, { pretty });
  const withUnknown = (...unknown) => write({ extensions: { unknown } });

  test("a podcast's artwork and author come from the feed where they are left out", () => {
    const { podcast } = read(write({ image: `${HOME}i.jpg`, authors: ["N"], podcast: { explicit: false } }));
    expect(podcast).toMatchObject({ image: `${HOME}i.jpg`, author: "N", explicit: false });
  });

  test("Apple gets only whole episode numbers, and chapters keep their milliseconds", () => {
    const podcast = { season: 2, episode: 2.5, chapters: [{ startInSeconds: 90_061.25, title: "C" }] };
    const text = write({ items: [{ id: "1", podcast }] });
    expect(text).toContain("<itunes:season>2</itunes:season>");
    expect(text).not.toContain("itunes:episode");
    expect(text).toContain('start="25:01:01.250"');
    expect(read(text).items[0]?.podcast).toMatchObject(podcast);
  });

  test("a small amount has no exponent", () => {
    expect(write({ podcast: { values: [{ suggested: 5e-8 }] } })).toContain('suggested="0.00000005"');
  });

  test.each([
    [{ podcast: { explicit: "no" } }, "InvalidType", "podcast.explicit"],
    [{ podcast: { type: "weekly" } }, "InvalidValue", "podcast.type"],
    [{ podcast: { categories: ["Arts"] } }, "InvalidType", "podcast.categories[0]"],
    [{ extensions: { geo: { latitude: 91, longitude: 0 } } }, "InvalidValue", "extensions.geo.latitude"],
    [{ extensions: { unknown: [{ name: "a><b" }] } }, "InvalidValue", "extensions.unknown[0].name"],
    [{ extensions: { unknown: [{ name: "a", prefix: "b c" }] } }, "InvalidValue", "extensions.unknown[0].prefix"],
    [
      { extensions: { unknown: [{ name: "a", attributes: [{ name: "xmlns" }] }] } },
      "InvalidValue",
      "extensions.unknown[0].attributes[0].name",
    ],
  ])("refuses %j", (keys, code, path) => {
    expect(thrownBy(() => write(keys))).toMatchObject({ code, path });
  });

  test("a page is an archive if its current feed is another", () => {
    const links = [{ rel: "current", url: `${HOME}feed` }];
    expect(read(write({ links, feedUrl: `${HOME}1` })).extensions.history?.isArchive).toBe(true);
    expect(write({ links, feedUrl: `${HOME}feed` })).not.toContain("fh:");
  });

  test.each([true, false])("unknown elements read back as they were, with pretty %j", (pretty) => {
    const inner = `<a:b xmlns:a="urn:a" a:c="1&#10;" xml:lang="en">x <d xmlns="urn:d"><e/></d> &amp; y</a:b><f>\n<g>1</g>\n</f>`;
    const { extensions } = read(rss(inner));
    expect(extensions.unknown).toHaveLength(2);
    expect(read(write({ extensions }, pretty)).extensions.unknown).toEqual(extensions.unknown);
  });

  test("a prefix that is taken gives way", () => {
    const unknown = ["itunes", "xml", "xmlns"].map((prefix) => ({ name: "a", prefix, namespace: `urn:${prefix}` }));
    const feed = read(write({ podcast: { author: "N" }, extensions: { unknown } }));
    expect(feed.podcast?.author).toBe("N");
    expect(feed.extensions.unknown?.map(({ namespace }) => namespace)).toEqual(["urn:itunes", "urn:xml", "urn:xmlns"]);
  });

  test("an undeclared prefix is declared, and a repeated attribute written once", () => {
    const attributes = ["p", "q"].map((prefix) => ({ name: "c", prefix, namespace: "urn:c", value: prefix }));
    const [element] = read(withUnknown({ name: "b", prefix: "a", attributes })).extensions.unknown ?? [];
    expect(element).toMatchObject({ name: "b", attributes: [{ value: "p" }] });
  });

  test("an element that would pass for the format's own is left out, and named as lost", () => {
    const unknown = [
      { name: "title", text: "Other" },
      { name: format === "rss" ? "item" : "entry", text: "Other" },
    ];
    expect(withUnknown(...unknown)).not.toContain("Other");
    expect(lostFields(site({ extensions: { unknown } }), format)).toEqual(["extensions.unknown"]);
  });

  test("nothing that a browser would run is written", () => {
    const namespace = "http://www.w3.org/1999/xhtml";
    const script = { name: "script", namespace, text: "run()" };
    const link = { name: "a", namespace, attributes: [{ name: "onclick", value: "run()" }], text: "kept" };
    const text = withUnknown(script, { name: "box", children: [script, link] });
    expect(text).not.toContain("run()");
    expect(text).toContain("kept");
  });

  test("an element that holds itself is refused", () => {
    const element = { name: "a", children: [] as object[] };
    element.children.push(element);
    expect(thrownBy(() => withUnknown(element)).code).toBe("LimitExceeded");
  });
});

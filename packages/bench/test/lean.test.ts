import * as everything from "moonfeed";
import { parse } from "moonfeed";
import { expect, test } from "vitest";
import { fixtures, rss } from "../../../testing/feeds.ts";
import { bundle } from "../src/bundles.ts";

/** The lean entries differ from the main ones only once they are bundled. */
async function bundled(names, from) {
  const { code } = await bundle(names, from);
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}

const SETS = "podcastTags, mediaTags, vendorTags";
const lean = {
  rss: await bundled(`parseRss as read, ${SETS}`, "@moonfeed/rss/lean"),
  atom: await bundled(`parseAtom as read, ${SETS}`, "@moonfeed/atom/lean"),
};
const item = (inner) => lean.rss.read(rss(`<item><guid>g</guid>${inner}</item>`)).items[0];

test("with all three sets, in any order, a lean entry reads every fixture as the main one does", () => {
  // A bundle for browsers uses the runtime's decoders, and Node's misread some encodings.
  for (const { name, bytes, options } of fixtures.filter(({ name }) => /^(?!encoding).*xml$/.test(name))) {
    const expected = parse(bytes, options);
    const { read, podcastTags, mediaTags, vendorTags } = lean[expected.format];
    const extensions = [vendorTags, podcastTags, mediaTags, podcastTags];
    expect(read(bytes, { ...options, extensions }), name).toEqual(expected);
    expect(parse(bytes, { ...options, extensions }), name).toEqual(expected);
  }
});

test("each set is read only if it is passed", () => {
  const { read, podcastTags, mediaTags, vendorTags } = lean.rss;
  const tags = "<itunes:season>2</itunes:season><media:title>m</media:title><slash:comments>3</slash:comments>";
  const readWith = (...extensions) => {
    const [{ podcast, extensions: data, authors }] = read(rss(`<item>${tags}<dc:creator>c</dc:creator></item>`), {
      extensions,
    }).items;
    return [podcast?.season, data.media?.title, data.comments?.count, authors[0].name];
  };
  expect([readWith(), readWith(podcastTags), readWith(mediaTags), readWith(vendorTags)]).toEqual([
    [undefined, undefined, undefined, "c"],
    [2, undefined, undefined, "c"],
    [undefined, "m", undefined, "c"],
    [undefined, undefined, 3, "c"],
  ]);
});

test("common entities are decoded, and rare ones stay as they are written", () => {
  const { title, contentHtml } = item("<title>&eacute;&mdash;&sigma;</title><description>&sigma;</description>");
  expect([title, contentHtml]).toEqual(["é—&sigma;", "&sigma;"]);
});

test.each(["javascript&colon;a()", "java&Tab;script:a()", "java&NewLine;script&#58a()", "data&colon;text&sol;html,a"])(
  "the URL %s is still refused",
  (url) => {
    const body = `<![CDATA[<a href="${url}">a</a>]]>`;
    expect(item(`<description>${body}</description>`).contentHtml).toBe("<a>a</a>");
  },
);

test("every export of the main entry that decodes entities is bundled with all of them", async () => {
  const lacking = [];
  for (const name of Object.keys(everything)) {
    const { code, packages } = await bundle(name);
    const tableBytes = packages.find(([owner]) => owner === "entities")?.[1] ?? 0;
    if (code.includes("fjlig") && tableBytes < 10_000) lacking.push(name);
  }
  // This one only runs inside a reader.
  expect(lacking).toEqual(["unknownElements"]);
}, 180_000);

import { parse } from "@moonfeed/detect";
import { editFeed } from "@moonfeed/edit";
import { describe, expect, test } from "vitest";
import { atom, DATE, item, json, rdf, rss, thrownBy } from "./documents.ts";

const rssItem = (id) => item(`<title>${id}</title><x:y xmlns:x="urn:x"  a='1'/>`, `urn:${id}`);
const DOCUMENTS = {
  RSS: (ids) => rss(`${ids.map((id) => `\r\n\t${rssItem(id)}`).join("")}\r\n`),
  Atom: (ids) => atom(ids.map((id) => `<entry  ><id>urn:${id}</id><title>${id}</title></entry>`).join("")),
  RDF: (ids) =>
    rdf(
      ids.map((id) => `urn:${id}`),
      ids.map((id) => `<item rdf:about='urn:${id}'><title>${id}</title></item>`).join(""),
    ),
  JSON: (ids) =>
    json(
      ids.map((id) => ({ x: 1, id: `urn:${id}`, title: id })),
      {},
      2,
    ),
};
const renamed = (id) => ({ id: `urn:${id}`, title: id });

describe.each(Object.entries(DOCUMENTS))("the items of %s", (_, document) => {
  // biome-ignore format: a table
  test.each([
    ["lose the first", (items) => items.slice(1), "bc"],
    ["lose one in the middle", ([a, , c]) => [a, c], "ac"],
    ["lose all", () => [], ""],
    ["are reordered", ([a, b, c]) => [c, a, b], "cab"],
    ["are copied with a spread", (items) => items.map((one) => ({ ...one })), "abc"],
    ["are copied deeply and moved", (items) => structuredClone(items).reverse(), "cba"],
    ["are moved and changed", ([a, , c]) => [{ ...c, ...renamed("d") }, a], "da"],
    ["serve as a pattern for a new one", (items) => [{ ...items[1], ...renamed("d") }, ...items], "dabc"],
  ])("%s", (_name, change, ids) => {
    expect(editFeed(document([..."abc"]), (feed) => Object.assign(feed, { items: change(feed.items) }))).toBe(document([...ids]));
  });

  test.each([0, 1, 2])("take a new one at %i, which leaves no trace when it goes", (index) => {
    const added = { title: "New", url: "https://example.org/new", publishedAt: DATE };
    const edited = editFeed(document([..."ab"]), (feed) => feed.items.splice(index, 0, added));
    expect(parse(edited).items[index]).toMatchObject({
      id: added.url,
      title: "New",
      publishedAt: { unixSeconds: +DATE / 1000 },
    });
    expect(editFeed(edited, (feed) => feed.items.splice(index, 1))).toBe(document([..."ab"]));
  });

  test("refuse an item twice", () => {
    const edit = () => editFeed(document(["a"]), (feed) => feed.items.push(feed.items[0]));
    expect(thrownBy(edit)).toMatchObject({ code: "EditFailed", path: "items[1].id" });
  });
});

test("what stands between items stays where it is", () => {
  const document = (first, second) => rss(`<!-- 1 -->${first}<ttl>5</ttl><?pi?>${second}<!-- 2 -->`);
  const [a, b] = [rssItem("a"), rssItem("b")];
  expect(editFeed(document(a, b), (feed) => feed.items.reverse())).toBe(document(b, a));
  expect(editFeed(document(a, b), (feed) => feed.items.shift())).toBe(document("", b));
});

test("items that share a guid are told apart, and may go on sharing it", () => {
  const [a, b] = ["a", "b"].map((title) => item(`<title>${title}</title>`));
  expect(editFeed(rss(a + b), (feed) => feed.items.reverse())).toBe(rss(b + a));
});

test("an item of another feed is written anew, whatever its id", () => {
  const [other] = parse(json([{ id: "2", title: "Other", content_html: "<p>B</p>", tags: ["c"] }])).items;
  const { items } = parse(editFeed(rss(item()), (feed) => feed.items.push(other)));
  expect(items[1]).toMatchObject({ id: "2", title: "Other", contentHtml: "<p>B</p>", categories: ["c"] });
});

import { parse } from "@moonfeed/detect";
import { loadConfig, openWatcher } from "@moonfeed/watch";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { IS_SQLITE, select } from "../../watch/test/database.ts";
import { configure, filled, item, listed, pagesFrom, rss, served, site } from "./served.ts";

const text = (html) => `<description><![CDATA[${html}]]></description>`;
const search = async (get, query, path = "/read") => listed(await get(`${path}?q=${encodeURIComponent(query)}`));

async function sample(items, keys = {}, options = {}) {
  const origin = await site({ "/": rss(items) });
  return { origin, ...(await filled([{ origin: origin.url, label: "news", ...keys }], options)) };
}

test("a search finds the items that have all of its words, in any script, case or spelling", async () => {
  const { get } = await sample([
    item("Bridge", 9, text('<p>The old <b>café</b> in New York</p><p>Straße <a href="/hidden">e-mail</a> 🌙</p>')),
    item("York", 8, text("York is not new, and NEAR or far. Node.js 3.14, co&shy;operate")),
    item("Japanese", 7, text("東京都の古い橋がiPhone15で話題に。ｶﾞｲﾄﾞ")),
    item("Chinese", 6, text("北京大学的学生喜欢猫")),
    item("Korean", 5, text("서울에서 만나요")),
    item("Others", 4, text("ΟΔΌΣ Москва مَرْحَبًا ภาษาไทยง่าย हिन्दी Łódź Tromsø 🇫🇷")),
  ]);
  const expected = {
    bridge: ["Bridge"],
    "new york": ["Bridge", "York"],
    '"new york"': ["Bridge"],
    "“york is”": ["York"],
    "bridge far": [],
    brid: [],
    hidden: [],
    CAFE: ["Bridge"],
    "cafe\u0301": ["Bridge"],
    strasse: ["Bridge"],
    "e-mail": ["Bridge"],
    "🌙": ["Bridge"],
    "node.js 3.14": ["York"],
    cooperate: ["York"],
    "NEAR OR NOT AND": ["York"],
    '"york': ["Bridge", "York"],
    "york*": ["Bridge", "York"],
    東京: ["Japanese"],
    京都の古: ["Japanese"],
    京: ["Japanese", "Chinese"],
    京東: [],
    iphone15: ["Japanese"],
    がiPhone15で話: ["Japanese"],
    ガイド: ["Japanese"],
    カイト: [],
    "大学 猫": ["Chinese"],
    서울: ["Korean"],
    οδος: ["Others"],
    МОСКВА: ["Others"],
    مرحبا: ["Others"],
    ไทย: ["Others"],
    हिन्दी: ["Others"],
    "lodz tromso": ["Others"],
    "🇫🇷": ["Others"],
    "🇫🇮": [],
    "***": [],
  };
  for (const [query, titles] of Object.entries(expected)) expect(await search(get, query), query).toEqual(titles);
  expect(await search(get, " ")).toHaveLength(6);
});

test("any text is a valid query, and an item is found by its own text", async () => {
  const { get, origin, watcher } = await sample([]);
  const syntax = fc.constantFrom(...`" ' * ( ) : ^ - + { } \\ % _ \0 ; AND NOT NEAR( words: 東 \ufffe`.split(" "), " ");
  const unit = fc.oneof(syntax, fc.string({ unit: "binary", maxLength: 3 }), fc.string({ maxLength: 3 }));
  const queries = fc
    .sample(fc.string({ unit, maxLength: 8 }), { seed: 1, numRuns: 50 })
    .concat("a ".repeat(2000), "x".repeat(9000));
  const items = queries.map((query, id) => ({ id: String(id), title: `T${id}`, content_text: `word${id} ${query}` }));
  origin.pages["/"] = JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "Any", items });
  await watcher.refresh();
  for (const [id, query] of queries.entries()) {
    for (const path of ["/read", "/search.rss", "/search.atom"]) {
      expect((await get(`${path}?q=.${encodeURIComponent(query)}`)).status, query).toBe(200);
    }
    const [stored] = (await watcher.listItems({ query: `word${id}` })).items;
    if (stored) expect(await search(get, stored.item.contentText), query).toEqual([`T${id}`]);
    // The source keeps 50.
    else expect(id).toBeGreaterThanOrEqual(50);
  }
  expect((await get("/read?q=%E0%A4%")).status).toBe(200);
});

test("a search follows what is added, edited, cut and removed, at once", async () => {
  const { get, origin, watcher } = await sample([item("A", 1, text("apple")), item("B", 2, text("apple"))], {
    "max-length": 2,
  });
  expect(await search(get, "apple")).toEqual(["B", "A"]);
  origin.pages["/"] = rss([item("B", 2, text("pear")), item("C", 3, text("apple"))]);
  await watcher.refresh();
  expect([await search(get, "apple"), await search(get, "pear")]).toEqual([["C"], ["B"]]);
  await watcher.remove("news");
  expect(await search(get, "apple")).toEqual([]);
  const left = `select count(*) from search_words ${IS_SQLITE ? "where search_words match 'apple OR pear'" : ""}`;
  expect(select(watcher.config.store, left)).toEqual([0]);
});

test("a check indexes nothing, and what another process has stored is found", async () => {
  const origin = await site({ "/": rss([item("A", 1, text("apple"))]) });
  const folder = configure([{ origin: origin.url, label: "news" }]);
  const other = await openWatcher(await loadConfig(folder));
  onTestFinished(() => other.close());
  await other.refresh();
  expect(select(folder, "select count(*) from search_entries")).toEqual([0]);
  const { get } = await served(folder);
  expect(await search(get, "apple")).toEqual(["A"]);
  origin.pages["/"] = rss([item("B", 2, text("apple"))]);
  await other.refresh();
  expect(await search(get, "apple")).toEqual(["B", "A"]);
});

test("what is found is paged by date over all sources, or is of one", async () => {
  const feedOf = (first) =>
    rss(Array.from({ length: 70 }, (_, n) => item(`d${first + 2 * n}`, first + 2 * n, text("apple"))));
  const origin = await site({ "/0": feedOf(0), "/1": feedOf(1) });
  const { get } = await filled([0, 1].map((n) => ({ origin: `${origin.url}/${n}`, label: `s${n}`, "max-length": 70 })));
  const all = Array.from({ length: 140 }, (_, n) => `d${139 - n}`);
  const pages = await pagesFrom(get, "/read?q=apple", "next");
  expect(pages.flatMap(listed)).toEqual(all);
  expect((await pagesFrom(get, pages.at(-1).path, "prev")).map(listed)).toEqual(pages.map(listed).reverse());
  expect((await pagesFrom(get, "/read/s1?q=apple", "next")).flatMap(listed)).toEqual(all.filter((_, n) => n % 2 === 0));
});

describe("a search's feed", () => {
  test.each(["rss", "atom", "json"])("is valid %s, and 304 until the items change", async (format) => {
    const { get, url, origin, watcher } = await sample([item("A", 1, text("red apple")), item("B", 2, text("pear"))]);
    const path = `/search.${format}?q=red+apple`;
    const { body, headers } = await get(path);
    expect(parse(body, { strict: true })).toMatchObject({
      title: "Search: red apple",
      feedUrl: url + path,
      items: [{ title: "A" }],
    });
    expect((await get(path, { "if-none-match": headers.etag })).status).toBe(304);
    expect(parse((await get(`/search.${format}?q=none`)).body, { strict: true }).items).toEqual([]);
    origin.pages["/"] = rss([item("C", 3, text("apple, red"))]);
    await watcher.refresh();
    expect(parse((await get(path, { "if-none-match": headers.etag })).body).items).toMatchObject([
      { title: "C" },
      { title: "A" },
    ]);
  });

  test("needs words, and a source that is there", async () => {
    const { get } = await sample([item("A")]);
    const paths = ["/search.rss", "/search.rss?q=a&source=other", "/search.rss?q=a&source=news"];
    expect(await Promise.all(paths.map(async (path) => (await get(path)).status))).toEqual([400, 404, 200]);
  });

  test("is not served in part while the index is being built, and the page says so", async () => {
    const { get, watcher } = await sample([item("A")], {}, { maxWaitMs: 50 });
    vi.spyOn(watcher, "updateIndex").mockReturnValue(new Promise(() => {}));
    expect((await get("/search.rss?q=a")).status).toBe(503);
    expect((await get("/read?q=a")).body).toContain("still being built");
  });
});

describe("under --public", () => {
  const SECRET = "plum-fig42";
  const items = [item("A", 1, text(`Your code is ${SECRET}, apple`))];

  test("a search cannot tell a secret, or a part of one, from any other word", async () => {
    const { get } = await sample(items, { secrets: [SECRET], private: false }, { public: true });
    for (const query of [SECRET, "plum", "fig42", '"is plum"']) {
      expect(await search(get, query), query).toEqual([]);
      expect(parse((await get(`/search.json?q=${encodeURIComponent(query)}`)).body).items).toEqual([]);
    }
    expect(await search(get, "apple")).toEqual(["A"]);
  });

  test("nor can it where the index was built before the secret was known, or by a process that does not know it", async () => {
    const origin = await site({ "/": rss(items) });
    const folder = configure([{ origin: origin.url, label: "news" }]);
    const open = async (more) => {
      const watcher = await openWatcher({ ...(await loadConfig(folder)), ...more });
      onTestFinished(() => watcher.close());
      return watcher;
    };
    const [unaware, aware] = [await open({}), await open({ secrets: [SECRET] })];
    const found = async (watcher, options) => (await watcher.listItems({ query: "plum", ...options })).items.length;
    await unaware.refresh();
    await unaware.updateIndex();
    expect([await found(unaware), await found(aware, { public: true })]).toEqual([1, 0]);

    writeFiles(folder, { "feeds.json": [{ origin: origin.url, label: "news", secrets: [SECRET] }] });
    await unaware.status();
    await unaware.updateIndex();
    expect(await found(unaware)).toBe(0);
  });

  test("nothing of a held-back source shows, not even as a count or a further page", async () => {
    const many = Array.from({ length: 200 }, (_, n) => item(`Hidden${n}`, n + 10, text("apple hush")));
    const origin = await site({
      "/held": rss(many, "<title>Hidden</title>"),
      "/open": rss([item("A", 1, text("apple"))]),
    });
    const { get } = await filled(
      [
        { origin: `${origin.url}/held`, label: "hidden", private: true, "max-length": 200, folders: ["Hidden"] },
        { origin: `${origin.url}/missing`, label: "hidden too", private: true },
        { origin: `${origin.url}/open`, label: "open" },
      ],
      { public: true },
    );
    const paths = [
      "/",
      "/?q=i",
      "/read",
      "/read?q=apple",
      "/search.rss?q=apple",
      "/all.rss",
      "/feeds.opml",
      "/status.json",
      "/metrics",
    ];
    for (const path of paths)
      expect((await get(path)).body, path).not.toMatch(/Hidden|hidden[ %"]t|"hidden",|\/hidden|hush|rel="next"/);
    expect([await search(get, "apple"), await search(get, "hush")]).toEqual([["A"], []]);
    expect(JSON.parse((await get("/status.json")).body)).toMatchObject({ itemCount: 1, counts: { ok: 1, failing: 0 } });
    for (const path of ["/items/NAME/1", "/read/NAME", "/search.rss?q=apple&source=NAME"]) {
      const [held, unknown] = [await get(path.replace("NAME", "hidden")), await get(path.replace("NAME", "other"))];
      expect([held.status, held.body]).toEqual([404, unknown.body]);
    }
  });
});

import { createServer } from "node:http";
import { Readable } from "node:stream";
import { parse, parseStream } from "@moonfeed/detect";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { fixtures, rss } from "../../../../testing/feeds.ts";

const item = (id, inner = "") => `<item><guid>${id}</guid>${inner}</item>`;
const [head] = rss().split("</channel>");

async function itemsOf(stream) {
  const items = [];
  for await (const each of stream) items.push(each);
  return items;
}

function cut(whole, points) {
  const edges = [0, ...points.map((point) => point % whole.length).sort((a, b) => a - b), whole.length];
  return edges.slice(1).map((end, index) => whole.slice(edges[index], end));
}

test.each(fixtures.filter(({ name }) => !name.includes("fields-after-items")))(
  "$name streams as it parses, wherever it is cut",
  async ({ bytes, options }) => {
    const feed = parse(bytes, options);
    const check = async (chunks) => {
      const stream = parseStream(chunks, options);
      expect(await itemsOf(stream)).toEqual(feed.items);
      expect(stream.feed).toEqual({ ...feed, items: [] });
    };
    await check(Array.from(bytes, (byte) => Uint8Array.of(byte)));
    const points = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(points, (at) => check(cut(bytes, at))),
      { seed: 2, numRuns: 20 },
    );
  },
);

test("text may be cut inside a surrogate pair, an entity or a CDATA end", async () => {
  const units = rss(item(1, "<copyright>🌙 &amp; <![CDATA[a]]]>\r\nb</copyright>")).split("");
  expect(await itemsOf(parseStream(units))).toMatchObject([{ rights: "🌙 & a]\nb" }]);
});

test("an item inherits only what came before it", async () => {
  const stream = parseStream([rss(`${item(1)}<language>en</language>${item(2)}<generator>g</generator>`)]);
  expect(stream.feed).toBeNull();
  const seen = [];
  for await (const { language } of stream) seen.push([language, stream.feed.title]);
  expect(seen).toEqual([
    [null, "t"],
    ["en", "t"],
  ]);
  expect(stream.feed.generator).toBe("g");
});

test("an item is delivered as soon as it is whole, however long it is", async () => {
  const events = [];
  async function* source() {
    yield head;
    for (const id of [1, 2]) {
      yield* item(id, `<title>${"x".repeat(5000)}</title>`).match(/.{1,100}/g);
      events.push(`after ${id}`);
    }
  }
  for await (const { id } of parseStream(source())) events.push(id);
  expect(events).toEqual(["1", "after 1", "2", "after 2"]);
});

function endless() {
  const state = { isCancelled: false, count: 0 };
  state.stream = new ReadableStream({
    pull: (controller) => controller.enqueue(Buffer.from(state.count++ === 0 ? head : item(state.count))),
    cancel: () => {
      state.isCancelled = true;
    },
  });
  return state;
}

test("leaving the loop, reaching maxItems or failing cancels the source", async () => {
  const [left, limited, failed] = [endless(), endless(), endless()];
  for await (const _ of parseStream(left.stream)) break;
  expect(await itemsOf(parseStream(limited.stream, { maxItems: 3 }))).toHaveLength(3);
  await expect(itemsOf(parseStream(failed.stream, { limits: { depth: 2 } }))).rejects.toThrow("limits.depth");
  expect([left, limited, failed].map(({ isCancelled }) => isCancelled)).toEqual([true, true, true]);

  const node = Readable.from([head, item(1), item(2)]);
  for await (const _ of parseStream(node)) break;
  expect(node.destroyed).toBe(true);
});

test("a Response gives its charset and its address, less the query, and a broken download throws", async () => {
  let breakOff;
  const server = createServer((_request, response) => {
    response.writeHead(200, { "content-type": "text/xml; charset=iso-8859-1" });
    response.write(Buffer.from(head + item(1, "<title>Måne</title><link>?page=2</link>"), "latin1"));
    breakOff = () => response.destroy();
  });
  onTestFinished(() => server.close());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/feed`;
  const items = parseStream(await fetch(`${url}?token=secret`))[Symbol.asyncIterator]();
  expect((await items.next()).value).toMatchObject({ title: "Måne", url: `${url}?page=2` });
  breakOff();
  await expect(items.next()).rejects.toThrow();
});

test("the items before a strict error are delivered first", async () => {
  const ids = [];
  const read = async () => {
    for await (const { id } of parseStream([rss(item(1) + item("a&b"))], { strict: true })) ids.push(id);
  };
  await expect(read()).rejects.toMatchObject({ code: "InvalidXml" });
  expect(ids).toEqual(["1"]);
});

test("a stream is limited by the item, not by the document", async () => {
  const limits = { documentSize: 200, itemSize: 100 };
  expect(await itemsOf(parseStream([rss(item(1).repeat(50))], { limits }))).toHaveLength(50);
  async function* endlessItem() {
    for (yield `${head}<item><title>`; ; ) yield "x";
  }
  await expect(itemsOf(parseStream(endlessItem(), { limits }))).rejects.toThrow("limits.itemSize");
});

test("what is no feed is refused", async () => {
  await expect(itemsOf(parseStream(new Response(null)))).rejects.toMatchObject({ code: "EmptyInput" });
  await expect(itemsOf(parseStream(["<html><title>"]))).rejects.toMatchObject({ code: "UnknownFormat" });
  await expect(itemsOf(parseStream([5]))).rejects.toMatchObject({ code: "InvalidInput" });
  expect(() => parseStream({})).toThrow(expect.objectContaining({ code: "InvalidInput" }));
});

test("a tag inside a broken declaration is no encoding's name, wherever the bytes are cut", async () => {
  const bytes = Buffer.from('<?xml encoding="<feed a>');
  const stream = parseStream(Array.from(bytes, (byte) => Uint8Array.of(byte)));
  await itemsOf(stream);
  expect(stream.feed.diagnostics).toEqual(parse(bytes).diagnostics);
});

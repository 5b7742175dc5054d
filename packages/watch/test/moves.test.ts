import { expect, test } from "vitest";
import { run } from "./command.ts";
import { answer, configWith, item, rss, startOrigin, watch } from "./origin.ts";

const movedTo = (url) =>
  `<itunes:new-feed-url xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">${url}</itunes:new-feed-url>`;
const paths = ({ requests }) => requests.map(({ path }) => path);

async function watchFeed(items, path = "/feed", keys = {}) {
  const origin = await startOrigin({ "/feed": rss(items) });
  const watching = await watch(configWith([{ label: "a", origin: origin.url(path), ...keys }]));
  await watching.news();
  const publish = (body) => {
    origin.routes["/feed"] = body;
    return watching.news();
  };
  return { ...watching, origin, publish };
}

test("a site that moves to https and new guids announces nothing, and its items keep their ids", async () => {
  const post = (n, site, guid) =>
    `<item><guid isPermaLink="false">${guid}</guid><title>P${n}</title><link>${site}/${n}</link><pubDate>${n} Mar 2024 12:00 GMT</pubDate></item>`;
  const { publish, watcher } = await watchFeed([2, 1].map((n) => post(n, "http://www.example.org", `old${n}`)));
  const moved = rss([3, 2, 1].map((n) => post(n, "https://example.org", `new${n}`)));
  expect(await publish(moved)).toEqual(["added new3"]);
  expect(await publish(moved)).toEqual([]);
  expect((await watcher.storedFeed("a")).items.map(({ id, url }) => `${id} ${url}`)).toEqual([
    "new3 https://example.org/3",
    "old2 https://example.org/2",
    "old1 https://example.org/1",
  ]);
});

test("a file that is signed anew is no update, but is served under its new signature", async () => {
  const signed = (n) =>
    `<item><guid>1</guid><enclosure url="https://example.org/1.mp3?Signature=${n}" length="1" type="audio/mpeg"/></item>`;
  const { publish, watcher } = await watchFeed([signed(1)]);
  expect(await publish(rss([signed(2)]))).toEqual([]);
  expect((await watcher.storedFeed("a")).items[0].attachments[0].url).toMatch(/=2$/);
});

test("no version of an item is announced twice", async () => {
  const { publish } = await watchFeed([item(1, "A")]);
  const counts = [];
  for (const title of "BACBACD") counts.push((await publish(rss([item(1, title)]))).length);
  expect(counts).toEqual([1, 0, 1, 0, 0, 0, 1]);
});

test("a podcast's new address is followed at once and remembered, and gets no headers on another site", async () => {
  const elsewhere = await startOrigin({ "/new": rss([2, 1]) });
  const { origin, publish, news } = await watchFeed([1], "/feed", { headers: { "X-Key": "k" } });
  expect(await publish(rss([1], movedTo(elsewhere.url("/new"))))).toEqual(["added 2"]);
  await news();
  expect(paths(origin)).toEqual(["/feed", "/feed"]);
  expect(elsewhere.requests.map(({ headers }) => headers["x-key"])).toEqual([undefined, undefined]);
});

test("a new address that fails is reported, and the old one is read meanwhile", async () => {
  const { origin, publish, status, news } = await watchFeed([1]);
  expect(await publish(rss([2, 1], movedTo(origin.url("/new"))))).toEqual(["added 2"]);
  expect(await status()).toMatchObject({ health: "ok", warning: expect.stringMatching(/new-feed-url.*404/) });
  origin.routes["/new"] = rss([3, 2, 1]);
  expect(await news()).toEqual(["added 3"]);
  expect((await status()).warning).toBeNull();
});

test("a feed that names its own address, with or without its token, or one that leads back, stays where it is", async () => {
  const { origin, publish, news } = await watchFeed([1], "/feed?token=abcdefgh");
  await publish(rss([1], movedTo(origin.url())));
  origin.routes["/back"] = answer(302, { location: "/feed?token=abcdefgh" });
  await publish(rss([1], movedTo(origin.url("/back"))));
  origin.routes["/feed"] = rss([1]);
  await news();
  expect(paths(origin)).toEqual(["/feed", "/feed", "/feed", "/back", "/feed", "/feed"]);
});

test("refresh asks unconditionally for the sources that it names, by label or by URL", async () => {
  const origin = await startOrigin({
    "/feed": (_, response) => response.writeHead(200, { etag: '"1"' }).end(rss([1])),
  });
  const folder = configWith([{ label: "a", origin: origin.url() }]);
  for (const names of [[], [], ["a"], [origin.url()], [origin.url()]])
    await run(folder, ["refresh", "--config", ".", ...names]);
  expect(origin.requests.map(({ headers }) => headers["if-none-match"] ?? "none")).toEqual([
    "none",
    '"1"',
    "none",
    "none",
    "none",
  ]);
});

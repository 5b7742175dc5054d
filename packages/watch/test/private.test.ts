import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadSettings, openWatcher, sourceFromUrl } from "../src/index.ts";
import { answer, configWith, rss, startOrigin, watch } from "./origin.ts";

// No name is looked up, so a host is judged by its form.
vi.mock("node:dns", () => ({ default: { lookup: (_host, _options, done) => done(new Error("No look-ups")) } }));

const PUBLIC = "http://news.example";
const SELECTORS = { item: "p", title: "p", next: "a@href" };
const CONTINUE = `const { webstr } = JSON.parse(fs.readFileSync(process.argv.at(-1), "utf8"));
  console.log(JSON.stringify({ items: [], continuation: /href="(.*)"/.exec(webstr)?.[1] }))`;

/** A loopback proxy that answers for a public site itself, and a private server that it would never be asked for. */
async function network() {
  const [proxy, inside] = [await startOrigin(), await startOrigin({ "*": rss([1]) })];
  vi.stubEnv("http_proxy", proxy.base);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "127.0.0.1");
  onTestFinished(() => vi.unstubAllEnvs());
  return { proxy, inside };
}

describe("a public source does not reach a private address", () => {
  const redirect = (url) => answer(302, { location: url });
  const link = (url) => `<p>A</p><a href="${url}">`;

  test.each([
    ["by a feed's redirect", {}, redirect],
    ["by a page's redirect", { selectors: SELECTORS }, redirect],
    ["by a link to the next page", { selectors: SELECTORS }, link],
    ["by a script's continuation", { extractor: [process.execPath, "-e", CONTINUE] }, link],
  ])("%s", async (_, keys, leadTo) => {
    const { proxy, inside } = await network();
    proxy.routes["*"] = leadTo(inside.url());
    const { news, status } = await watch(configWith([{ label: "a", origin: `${PUBLIC}/`, ...keys }]));
    await news();
    expect((await status()).error.code).toBe("BlockedAddress");
    expect([proxy.requests.length, inside.requests.length]).toEqual([1, 0]);
  });

  test.each([
    ["feed", {}, rss([1])],
    ["page", { selectors: SELECTORS }, "<p>A</p>"],
  ])("when a private %s has moved to it", async (_, keys, body) => {
    const { proxy, inside } = await network();
    const typed = await startOrigin({ "*": answer(301, { location: `${PUBLIC}/` }) });
    proxy.routes["*"] = body;
    const { news, status } = await watch(configWith([{ label: "a", origin: typed.url(), ...keys }]));
    await news();
    expect((await status()).health).toBe("ok");
    proxy.routes["*"] = redirect(inside.url());
    await news();
    expect((await status()).error.code).toBe("BlockedAddress");
    expect([typed.requests.length, inside.requests.length]).toEqual([1, 0]);
  });

  test("from a list's entry, even if the list is trusted", async () => {
    const { proxy, inside } = await network();
    proxy.routes["*"] = redirect(inside.url());
    const sources = [sourceFromUrl(inside.url()), sourceFromUrl(`${PUBLIC}/`, { allowPrivate: true })];
    const watcher = await openWatcher({ ...(await loadSettings(configWith([]))), sources });
    onTestFinished(() => watcher.close());
    const { checks } = await watcher.refresh();
    expect(checks.map(({ error }) => error.code)).toEqual(["BlockedAddress", "BlockedAddress"]);
    expect([proxy.requests.length, inside.requests.length]).toEqual([1, 0]);
  });
});

test("a public podcast's new address is not followed to a private one", async () => {
  const { proxy, inside } = await network();
  const itunes = 'xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"';
  proxy.routes["*"] = rss([1], `<itunes:new-feed-url ${itunes}>${inside.url()}</itunes:new-feed-url>`);
  const { news, status } = await watch(configWith([{ label: "a", origin: `${PUBLIC}/` }]));
  await news();
  await news();
  expect(await status()).toMatchObject({ itemCount: 1, warning: expect.stringContaining("BlockedAddress") });
  expect(inside.requests).toEqual([]);
});

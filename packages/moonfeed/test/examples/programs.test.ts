import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parse, writeRss } from "moonfeed";
import { expect, test } from "vitest";
import { folderWith } from "../../../../testing/folder.ts";
import { listen } from "../../../../testing/loopback.ts";
import { example, node } from "./setting.ts";

const COMMAND = fileURLToPath(new URL("../../bin.cjs", import.meta.url));

test("the blog's build writes three valid feeds, the same each time", async () => {
  const folder = folderWith();
  const runs = await Promise.all(["a", "b"].map((output) => node([example("blog/build.js"), output], folder)));
  expect(runs).toMatchObject([{ status: 0, stderr: "" }, { status: 0 }]);

  for (const [format, name] of Object.entries({ rss: "feed.xml", atom: "atom.xml", json: "feed.json" })) {
    const written = readFileSync(join(folder, "a", name), "utf8");
    expect(readFileSync(join(folder, "b", name), "utf8")).toBe(written);
    expect(parse(written, { strict: true, html: "raw" })).toMatchObject({
      format,
      feedUrl: `https://example.org/${name}`,
      diagnostics: [],
      items: [
        {
          title: "Seeds & bulbs",
          contentHtml: '<p>Planted after the <a href="https://example.org/posts/first-frost">first frost</a>.</p>',
          publishedAt: { unixSeconds: Date.UTC(2024, 10, 3) / 1000 },
        },
        { title: "First frost", url: "https://example.org/posts/first-frost" },
      ],
    });
  }
});

test("the bot announces each new item once, as text, though the chat was down", async () => {
  const items = [{ title: "Old", url: "/old" }];
  const messages = [];
  let isChatUp = false;
  const origin = await listen(async (request, response) => {
    if (request.url === "/feed")
      return response.end(writeRss({ title: "News", homePageUrl: "https://example.org/", items }));
    if (isChatUp) messages.push(JSON.parse(await text(request)).text);
    response.writeHead(isChatUp ? 204 : 503).end();
  });
  const folder = folderWith();
  const bot = (...flags) =>
    node([example("bot/bot.js"), ...flags, `${origin}/feed`], folder, { WEBHOOK_URL: `${origin}/hook` });

  expect(await bot("--once")).toMatchObject({ status: 0, stderr: "" });
  items.unshift({ title: "Hello <!channel> @everyone", url: "/new" });
  expect(await bot("--once")).toMatchObject({ status: 1, stderr: expect.stringContaining("503") });

  isChatUp = true;
  const running = bot();
  await expect.poll(() => messages.length, { timeout: 40_000 }).toBe(1);
  running.child.kill("SIGTERM");
  expect((await running).status).toBe(0);

  items[1].title = "Old, but edited";
  expect((await bot("--once")).status).toBe(0);
  expect(messages).toEqual(["Hello &lt;!channel&gt; @\u200beveryone https://example.org/new"]);
}, 120_000);

test("the extractor follows pages, and stops at a release that it knows", async () => {
  const release = (version) => ({
    version,
    page: `/releases/${version}`,
    date: `2024-0${version[0]}-01`,
    notesHtml: "<p>Notes<script>track()</script>",
    prerelease: version.includes("beta"),
  });
  const pages = {
    "/api/releases": { releases: [release("3.0-beta"), release("2.0")], next: "?page=2" },
    "/api/releases?page=2": { releases: [release("1.0")], next: null },
  };
  const asked = [];
  const origin = await listen((request, response) => {
    asked.push(request.url);
    response.end(JSON.stringify(pages[request.url]));
  });
  const folder = folderWith();
  cpSync(example("extractor"), folder, { recursive: true });
  const sources = readFileSync(join(folder, "feeds.json"), "utf8");
  writeFileSync(join(folder, "feeds.json"), sources.replaceAll("https://example.org", origin));
  const linesOf = async (...args) => {
    const { status, stdout, stderr } = await node([COMMAND, ...args, "--config", folder], folder);
    expect(status, stderr).toBe(0);
    return stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  };

  expect(await linesOf("scrape", "releases")).toMatchObject([
    { id: "2.0", title: "Version 2.0", url: `${origin}/releases/2.0`, contentHtml: "<p>Notes</p>" },
    { id: "1.0", publishedAt: { unixSeconds: Date.UTC(2024, 0, 1) / 1000 } },
  ]);

  expect(await linesOf("refresh")).toEqual([]);
  pages["/api/releases"].releases.unshift(release("3.0"));
  asked.length = 0;
  expect(await linesOf("refresh")).toMatchObject([{ change: "added", item: { id: "3.0" } }]);
  expect(asked).toEqual(["/api/releases"]);
}, 120_000);

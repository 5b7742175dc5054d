import { availableParallelism } from "node:os";
import { expect, test, vi } from "vitest";
import { writeFiles } from "../../../testing/folder.ts";
import { bin, isolated, start } from "./command.ts";
import { configWith, range, rss, startOrigin, watch } from "./origin.ts";

const BODY = `<description><![CDATA[${"<p>Some <b>text</b> – and more.</p>".repeat(100)}]]></description>`;
const long = (from, to) =>
  rss(
    range(from, to)
      .map((n) => `<item><guid isPermaLink="false">${n}</guid>${BODY}</item>`)
      .reverse(),
  );

test.each([1024, 100])(
  "with %i MB to spare, a large feed is read as a small one is, faults included",
  async (megabytes) => {
    const origin = await startOrigin({ "/feed": long(1, 400) });
    const { news, ids, status } = await watch(
      configWith([{ label: "a", origin: origin.url(), "max-length": 2 }], { "parse-memory": megabytes }),
    );
    await news();
    origin.routes["/feed"] = long(3, 402);
    expect([await news(), await ids()]).toEqual([["added 401", "added 402"], "402 401"]);
    origin.routes["/feed"] = `<html>${"<p>Sorry".repeat(200_000)}`;
    await news();
    expect((await status()).error.code).toBe("UnknownFormat");
  },
);

test("a feed that takes too much memory fails alone, and the server goes on", async () => {
  const origin = await startOrigin({ "/huge": long(1, 12_000), "/large": long(1, 400), "/small": rss([1]) });
  const sources = ["huge", "large", "small"].map((label) => ({ label, origin: origin.url(`/${label}`) }));
  const { output } = start(configWith(sources, { "parse-memory": 48 }), ["serve", "--config", ".", "--port", "0"]);
  await vi.waitFor(() => expect(output.stderr).toMatch(/huge: LimitExceeded: .*48 MB.*parse-memory/), {
    timeout: 40_000,
  });
  const url = /http\S+/.exec(output.stderr)[0];
  const statuses = await Promise.all(
    sources.map(async ({ label }) => (await fetch(`${url}feeds/${label}.rss`)).status),
  );
  expect(statuses).toEqual([503, 200, 200]);
});

test.each([
  ["small", rss([1]), ""],
  ["large", long(1, 400), "thread\n"],
])("a run of a few %s feeds ends by itself, and starts a thread only if it needs one", async (_, body, stderr) => {
  const origin = await startOrigin({ "/1": body, "*": rss([1]) });
  const folder = configWith(range(1, 3).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`) })));
  writeFiles(folder, { "spy.cjs": 'process.once("worker", () => console.error("thread"))' });
  const { result } = isolated(folder, process.execPath, ["-r", "./spy.cjs", bin, "refresh", "--config", "."]);
  expect(await result).toMatchObject({ status: 0, stderr });
});

test("many feeds of a usual size are all read, by a spare core if there is one, and the run ends by itself", async () => {
  const origin = await startOrigin({ "*": long(1, 30), "/40": `<html>${"<p>Sorry".repeat(5000)}` });
  const folder = configWith(range(1, 40).map((n) => ({ label: `s${n}`, origin: origin.url(`/${n}`) })));
  writeFiles(folder, { "spy.cjs": 'process.once("worker", () => console.error("thread"))' });
  const args = ["-r", "./spy.cjs", bin, "refresh", "--backfill", "--config", "."];
  const { stdout, stderr } = await isolated(folder, process.execPath, args).result;
  expect(stdout.trim().split("\n")).toHaveLength(39 * 30);
  expect(stderr).toMatch(/s40: UnknownFormat/);
  expect(stderr.includes("thread\n")).toBe(availableParallelism() > 1);
});

test("a feed of too many items is refused", async () => {
  const origin = await startOrigin({ "/feed": rss(["<item><title>Some title</title></item>".repeat(50_001)]) });
  const { news, status } = await watch(configWith([{ label: "a", origin: origin.url() }]));
  await news();
  expect((await status()).error).toMatchObject({
    code: "LimitExceeded",
    message: expect.stringContaining("50000 items"),
  });
});

test("a large page is read apart too, with its faults", async () => {
  const padding = "<p>Some text</p>".repeat(100_000);
  const origin = await startOrigin({ "/feed": `<li>A</li>${padding}` });
  const { news, status } = await watch(
    configWith([{ label: "a", origin: origin.url(), selectors: { item: "li", guid: ":scope" } }]),
  );
  await news();
  origin.routes["/feed"] = `<li>B</li><li>A</li>${padding}`;
  expect(await news()).toEqual(["added B"]);
  origin.routes["/feed"] = padding;
  await news();
  expect((await status()).error.code).toBe("NoItems");
});

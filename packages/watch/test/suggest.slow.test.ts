import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../testing/folder.ts";
import { run } from "./command.ts";
import { range, rss, startOrigin } from "./origin.ts";

const post = (n, tag = "article") =>
  `<${tag}><h2><a href="/p/${n}">Post ${n} of the town</a></h2><time>${n === 2 ? "soon" : `${100 - n} hours ago`}</time></${tag}>`;
const pageOf = (count, tag) =>
  `<title>Town</title>${range(1, count)
    .reverse()
    .map((n) => post(n, tag))
    .join("")}`;
const titles = (stdout) => stdout.match(/(?<="title":")Post \d+/g) ?? [];

test("suggest prints an entry that scrape can run, and both say what they could not read", async () => {
  const origin = await startOrigin({ "/news": pageOf(60), "/feed.xml": rss([1]) });
  const folder = folderWith({});
  const suggested = await run(folder, ["suggest", origin.url("/news"), "--label", "town"]);
  const entry = JSON.parse(suggested.stdout);
  expect(entry).toMatchObject({ label: "town", origin: origin.url("/news"), title: "Town" });
  expect(suggested.stderr).toMatch(/^1\. Post 60 .*has a feed.*\/feed\.xml/s);

  writeFiles(folder, { "feeds.json": [{ ...entry, selectors: { ...entry.selectors, author: ".by" } }] });
  const { status, stdout, stderr } = await run(folder, ["scrape", "town", "--config", "."]);
  expect([status, titles(stdout).length]).toEqual([0, 60]);
  for (const line of ["link: 60 of 60", "author: 0 of 60", '1 date could not be read: "soon"', "selectors.author"])
    expect(stderr).toContain(line);
});

test.each([[["suggest"]], [["subscribe", "--scrape", "--config", "."]]])(
  "%j exits 1 if there is no list",
  async (args) => {
    const origin = await startOrigin({ "/": "<p>Welcome</p>" });
    expect(await run(folderWith({}), [...args, origin.url("/")])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("found no list"),
    });
  },
);

test("subscribe --scrape saves its guess, and guesses again only when it is run again", async () => {
  const origin = await startOrigin({ "/news": pageOf(4) });
  const folder = folderWith({});
  const moonfeed = (...args) => run(folder, [...args, "--config", "."]);
  const subscribe = () => moonfeed("subscribe", origin.url("/news"), "--scrape", "--label", "town");
  expect(await subscribe()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Subscribed to .* as town/) });
  expect(await moonfeed("refresh")).toMatchObject({ status: 0, stdout: "" });

  origin.routes["/news"] = pageOf(5, "section");
  expect(await moonfeed("scrape", "town")).toMatchObject({ status: 1, stderr: expect.stringContaining("NoItems") });
  await subscribe();
  expect(titles((await moonfeed("refresh")).stdout)).toEqual(["Post 5"]);
});

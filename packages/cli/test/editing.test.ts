import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parse } from "@moonfeed/detect";
import { describe, expect, onTestFinished, test } from "vitest";
import { cwd, file, item, jsonFeed, moonfeed, rss, start } from "./process.ts";

const read = (name) => readFileSync(join(cwd, name), "utf8");
const ids = (text) => parse(text).items.map(({ id }) => id);
const dated = (day) => item(day, `<title>Day ${day}</title><pubDate>${day} Jan 2024 00:00 GMT</pubDate>`);
const entry = (name) => ["--title", name, "--url", `https://example.org/${name}`, "--id", name];

test("add --keep drops the oldest dated entries, with an undated one among them", () => {
  const { stdout } = moonfeed(
    ["add", "-", ...entry("new"), "--keep", "4"],
    rss(dated(1) + item("x") + dated(2) + dated(3)),
  );
  expect(ids(stdout)).toEqual(["new", "x", "2", "3"]);
});

describe("under -o", () => {
  test("commands that change one file at once all take effect, through a link too", async () => {
    const name = file("shared.xml", rss(dated(1) + dated(2)));
    symlinkSync(name, join(cwd, "link.xml"));
    const commands = [
      ...["a", "b", "c"].map((id) => ["add", name, ...entry(id), "-o", name]),
      ["add", "link.xml", ...entry("d"), "-o", "link.xml"],
      ["filter", name, "--exclude", "day 1", "-o", name],
      ["convert", name, "--to", "rss", "-o", name],
    ];
    const results = await Promise.all(commands.map((args) => start(args).result));
    expect(results.map(({ status }) => status)).toEqual(commands.map(() => 0));
    expect(ids(read(name)).sort()).toEqual(["2", "a", "b", "c", "d"]);
    expect(existsSync(join(cwd, `${name}.lock`))).toBe(false);
  });

  test("the lock of a command that was killed is taken over", () => {
    const name = file("left.xml", rss());
    mkdirSync(join(cwd, `${name}.lock`));
    utimesSync(join(cwd, `${name}.lock`), 0, 0);
    expect(moonfeed(["add", name, ...entry("a"), "-o", name]).status).toBe(0);
    expect(ids(read(name))).toEqual(["a"]);
  });

  test("a missing folder is a failure, and is not waited for", () => {
    const { status, stderr } = moonfeed(["add", "-", ...entry("a"), "-o", "missing/feed.xml"], rss());
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: "moonfeed: missing/feed.xml: ENOENT: no such file or directory\n",
    });
  });
});

describe("filter", () => {
  const [talk, trailer, news] = [
    item(1, "<title>An Interview</title><x a='1'/>"),
    item(2, "<title>Trailer</title><category>interview</category>"),
    item(3, "<description>&lt;a href='/interview'>Interviews&lt;/a></description>"),
  ];
  const document = (...items) => `<!-- é -->\r\n${rss(items.map((one) => `\r\n\t${one}`).join(""))}`;

  test.each([
    [
      ["--include", "interview"],
      [talk, trailer],
    ],
    [
      ["--include", "/interview/"],
      [talk, trailer, news],
    ],
    [["--include", "interview", "--exclude", "trailer"], [talk]],
    [["--exclude", "trailer", "--exclude", "interviews"], [talk]],
    [["--include", "nothing"], []],
  ])("%j keeps every other byte", (flags, kept) => {
    expect(moonfeed(["filter", "-", ...flags], document(talk, trailer, news))).toEqual({
      status: 0,
      stdout: document(...kept),
      stderr: "",
    });
  });

  test("edits a JSON Feed", () => {
    const items = ["a", "b"].map((title) => ({ id: title, title }));
    expect(moonfeed(["filter", "-", "--exclude", "a"], jsonFeed({ items })).stdout).toBe(
      jsonFeed({ items: items.slice(1) }),
    );
  });

  test.each([
    [rss(), [], "InvalidUsage: Give --include, --exclude or both"],
    [rss(), ["--include", "/(/"], "InvalidUsage: Invalid regular expression"],
    [rss(), ["--include", " "], "InvalidUsage"],
    [rss("<category>"), ["--include", "a"], "InvalidXml: The feed needs repair at line 1"],
  ])("refuses: %#", (feed, flags, message) => {
    expect(moonfeed(["filter", "-", ...flags], feed)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("archive", () => {
  const days = (count) => rss(Array.from({ length: count }, (_, index) => dated(count - index)).join(""));
  const flags = (folder) => ["--page-size", "2", "--feed-url", "https://example.org/blog/rss.xml", "-o", folder];
  const linksOf = (text) => Object.fromEntries(parse(text).links.map(({ rel, url }) => [rel, url.split("/blog/")[1]]));

  test("writes linked pages, and later only those that change", () => {
    const names = ["archive-1.xml", "archive-2.xml", "rss.xml"].map((name) => join("site/blog", name));
    expect(moonfeed(["archive", "-", ...flags("site/blog")], days(5))).toEqual({
      status: 0,
      stdout: `${names.join("\n")}\n`,
      stderr: "",
    });
    expect(names.map((name) => ids(read(name)))).toEqual([
      ["2", "1"],
      ["4", "3"],
      ["5", "4"],
    ]);
    expect(names.map((name) => linksOf(read(name)))).toEqual([
      { self: "archive-1.xml", current: "rss.xml" },
      { self: "archive-2.xml", current: "rss.xml", "prev-archive": "archive-1.xml" },
      { self: "rss.xml", "prev-archive": "archive-2.xml" },
    ]);
    expect(moonfeed(["archive", "-", ...flags("site/blog")], days(6)).stdout).toBe(`${names[2]}\n`);
  });

  test("writes another format, and names the feed itself where its address does not", () => {
    moonfeed(["archive", "-", ...flags("json"), "--to", "json", "--feed-url", "https://example.org/"], days(3));
    expect(readdirSync(join(cwd, "json"))).toEqual(["archive-1.json", "feed.json"]);
    expect(JSON.parse(read("json/feed.json")).next_url).toBe("https://example.org/archive-1.json");
  });

  test("needs an address, and will not replace its input", () => {
    const name = file("rss.xml", days(3));
    expect(moonfeed(["archive", name, "--page-size", "2", "-o", "none"]).stderr).toContain("--feed-url");
    expect(moonfeed(["archive", name, ...flags(".")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("InvalidUsage"),
    });
    expect(read(name)).toBe(days(3));
  });

  test("leaves a fetched address's secret out of every page", async () => {
    const secret = "s3cr3t-0f-the-reader";
    const feed = days(3).replaceAll("<title>Day", `<link>https://example.org/?token=${secret}</link><title>Day`);
    const server = createServer((_, response) => response.end(feed)).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await new Promise((resolve) => server.once("listening", resolve));
    const url = `http://127.0.0.1:${server.address().port}/?token=${secret}`;
    expect(await start(["archive", url, ...flags("private")]).result).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("removed a secret"),
    });
    expect(read("private/archive-1.xml") + read("private/rss.xml")).not.toContain(secret);
  });
});

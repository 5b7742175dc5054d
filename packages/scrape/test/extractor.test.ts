import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { hash } from "@moonfeed/core/internal";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { scrape } from "../src/index.ts";
import { site } from "./site.ts";

let directory;
beforeEach(() => {
  directory = realpathSync(mkdtempSync(join(tmpdir(), "scrape-test-")));
  mkdirSync(join(directory, "tmp"));
  vi.stubEnv("TMPDIR", join(directory, "tmp"));
});
afterEach(() => {
  // However the test's script ended, its file is gone.
  const left = readdirSync(tmpdir());
  vi.unstubAllEnvs();
  rmSync(directory, { recursive: true });
  expect(left).toEqual([]);
});

const PRELUDE = `const fs = require("node:fs"), { spawn } = require("node:child_process");
const path = process.argv.at(-1), args = JSON.parse(fs.readFileSync(path, "utf8"));
const print = (value) => console.log(JSON.stringify(value));
fs.appendFileSync("calls", JSON.stringify({ args, argv: process.argv.slice(2, -1), mode: fs.statSync(path).mode }) + "\\n");\n`;

function run(code, keys = {}, options = {}) {
  writeFileSync(join(directory, "extract.cjs"), PRELUDE + code);
  const source = { origin: "https://example.org/news/", fetch: false, extractor: ["node", "extract.cjs"], ...keys };
  return scrape(source, { directory, allowPrivate: true, retries: 0, ...options });
}
const printing = (items, ...rest) => run(`print(${JSON.stringify({ items })})`, ...rest);
const read = (name) => readFileSync(join(directory, name), "utf8");
const calls = () => read("calls").trim().split("\n").map(JSON.parse);
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).stdout.trim());

const FULL = {
  title: "Fish &amp; chips",
  link: "fish",
  description: "<b>Hot</b>",
  content: '<p onclick="x()">Body <img src="/a.png"></p><script>x()</script>',
  author: "desk@example.org (Desk)",
  comments: "https://example.org/talk",
  pubDate: "Tue, 05 Mar 2024 10:00:00 GMT",
  category: [{ name: "Food" }],
  enclosure: { url: "https://example.org/a.mp3", length: "123", type: "audio/mpeg" },
  guid: { value: "fish-1", permalink: false },
  source: { url: "https://example.org/rss", title: "Kitchen" },
};

describe("the protocol", () => {
  test("a script gets the page and every key in a private file, with no shell between", async () => {
    const { url } = await site({ "/": "<p>café</p>" });
    const keys = {
      origin: url,
      fetch: true,
      extractor: ["node", "extract.cjs", "$HOME; *"],
      mine: { a: [1] },
      label: "l",
    };
    await printing([], keys, { lengthLeft: 7 });
    const [{ args, argv, mode }] = calls();
    expect(args).toEqual({ ...keys, url, webstr: "<p>café</p>", preexists: [], lengthLeft: 7 });
    expect(argv).toEqual(["$HOME; *"]);
    expect(mode & 0o777).toBe(0o600);
  });

  test("with fetch off there is no webstr, and the origin may be any text", async () => {
    expect(await printing([{ title: "A" }], { origin: "my-database", webstr: "own key" })).toHaveLength(1);
    expect(calls()[0].args.url).toBe("my-database");
    expect(calls()[0].args).not.toHaveProperty("webstr");
  });

  test("items are normalized and sanitized", async () => {
    expect(await printing([FULL])).toMatchObject([
      {
        id: "fish-1",
        title: "Fish & chips",
        url: "https://example.org/news/fish",
        summary: "Hot",
        summaryHtml: "<b>Hot</b>",
        contentHtml: '<p>Body <img src="https://example.org/a.png"></p>',
        authors: [{ name: "Desk", email: "desk@example.org" }],
        commentsUrl: "https://example.org/talk",
        publishedAt: { unixSeconds: 1709632800 },
        categories: ["Food"],
        attachments: [{ url: "https://example.org/a.mp3", sizeInBytes: 123, mimeType: "audio/mpeg" }],
        source: FULL.source,
      },
    ]);
  });

  test("preexists has what the script printed, without content", async () => {
    expect(await printing([FULL], {}, { known: await printing([FULL]) })).toEqual([]);
    const { content: _, ...rest } = FULL;
    expect(calls()[1].args.preexists).toEqual([{ ...rest, timestamp: 1709632800 }]);
  });

  test("numbers may be strings, text numbers, and any key null", async () => {
    const items = await printing([
      { title: 1984, timestamp: "1700000000", pubDate: "soon", guid: 5, enclosure: { url: "/a", length: 9 } },
      {
        title: null,
        link: null,
        category: null,
        timestamp: 0,
        guid: { value: "https://example.org/p", permalink: true },
      },
      {},
    ]);
    expect(items).toMatchObject([
      { id: "5", title: "1984", publishedAt: { unixSeconds: 1700000000 }, attachments: [{ sizeInBytes: 9 }] },
      { url: "https://example.org/p", published: "1970-01-01T00:00:00Z", publishedAt: null },
    ]);
  });

  test("an item stamped with the time of each run is still one item", async () => {
    const known = await printing([{ title: "A", timestamp: 1700000000 }]);
    expect(await printing([{ title: "A", timestamp: 1700003600 }], {}, { known })).toEqual([]);
  });

  test("a continuation is visited with what has been found so far, until it cycles", async () => {
    const { url } = await site({ "/": "A", "/2": "B" });
    const code = 'print({ items: [{ title: args.webstr }, { title: "A" }], continuation: "/2" })';
    const items = await run(code, { origin: url, fetch: true }, { lengthLeft: 5 });
    expect(items.map(({ title }) => title)).toEqual(["A", "B"]);
    expect(calls().map(({ args }) => [args.url, args.lengthLeft, args.preexists.length])).toEqual([
      [url, 5, 0],
      [`${url}/2`, 4, 1],
    ]);
  });

  test("with fetch off a continuation is handed back as it was printed", async () => {
    await run('print({ items: [], continuation: "cursor 2" })');
    expect(calls().map(({ args }) => args.url)).toEqual(["https://example.org/news/", "cursor 2"]);
  });

  test("a continuation is never a local file", async () => {
    const { url } = await site({ "/": "A" });
    const code = 'print({ items: [], continuation: "file://" + __filename })';
    expect(await failure(run(code, { origin: url, fetch: true }))).toMatchObject({ code: "InvalidUrl" });
  });

  test("with fetch off a public origin still leads to no private address", async () => {
    const { url } = await site({});
    expect(await failure(run(`print({ items: [], continuation: "${url}" })`))).toMatchObject({
      code: "BlockedAddress",
    });
  });

  test("no more than lengthLeft are taken, however many are printed", async () => {
    const code =
      'print({ items: Array.from({ length: 5000 }, (_, n) => ({ title: "Item " + n })), continuation: "2" })';
    expect(await run(code, {}, { lengthLeft: 3 })).toHaveLength(3);
    expect(calls()).toHaveLength(1);
  });
});

describe("faults", () => {
  test.each([
    ["process.exit(3)", "ScriptFailed", "exited with status 3"],
    ['process.kill(process.pid, "SIGKILL")', "ScriptFailed", "was ended by SIGKILL"],
    ["", "InvalidOutput", "printed nothing"],
    ['console.log("Loading"); print({ items: [] })', "InvalidOutput", "logs belong on stderr"],
    ["print({})", "InvalidOutput", "items is missing"],
    ["print({ items: [{}, { title: {} }] })", "InvalidOutput", "items[1].title must be text"],
    [
      "print({ items: [{ timestamp: Date.now() }] })",
      "InvalidOutput",
      "items[0].timestamp must be Unix time in seconds",
    ],
    ['const more = () => process.stdout.write("x".repeat(1e6), more); more()', "TooLarge", "more than 64 MiB"],
  ])("%s", async (script, code, text) => {
    const error = await failure(run(`console.error("the reason"); ${script}`));
    expect(error.code).toBe(code);
    expect(error.message).toContain(text);
    expect(error.message).toMatch(/Its stderr: the reason$/);
  });

  test("a program that does not exist", async () => {
    const error = await failure(run("", { extractor: ["./missing"] }));
    expect(error).toMatchObject({
      code: "ScriptFailed",
      message: expect.stringContaining("(missing) could not be started"),
    });
  });

  test("stderr is shown short, on one line, with no secret or control character", async () => {
    const keys = {
      origin: "https://user:hunter2@example.org/a1b2c3d4e5f6a7b8c9d0/news?key=s3cr3t%2Bvalue",
      headers: { Authorization: "Bearer headersecret" },
      login: { apiKey: "ownsecret" },
    };
    const code = `const url = new URL(args.url);
      console.error("\\x1b[31mStart\\x1b[0m\\x07\\u202e", args.url, url.password, url.pathname, url.searchParams.get("key"));
      console.error(args.headers.Authorization.split(" ")[1], args.login, "x ".repeat(9000), "End"); process.exitCode = 1`;
    const { message } = await failure(run(code, keys));
    expect(message).toMatch(/stderr: Start https:.*example.org.* End$/);
    expect(message).not.toMatch(/hunter2|a1b2c3d4|s3cr3t|headersecret|ownsecret|[\p{Cc}\u202e]/u);
    expect(message.length).toBeLessThan(2200);
  });
});

describe("processes", () => {
  const CHILD = `const child = spawn("node", ["-e", "process.on('SIGTERM', () => {}); setTimeout(() => {}, 30000)"], { stdio: "inherit" });
    fs.writeFileSync("pid", String(child.pid));`;

  test("a script past its timeout is killed with its children", async () => {
    // A shell is sure to have started its child in that time, however busy the machine is.
    const extractor = ["sh", "-c", "trap '' TERM; sleep 100 & echo $! > pid; wait"];
    const error = await failure(run("", { extractor }, { scriptTimeoutMs: 3000 }));
    expect(error).toMatchObject({ code: "Timeout", message: expect.stringContaining("after 3 s") });
    await expect.poll(() => isRunning(read("pid")), { timeout: 20_000 }).toBe(false);
  });

  test("a child that is left behind does not hold up the result", async () => {
    expect(await run(`${CHILD} child.unref(); print({ items: [{ title: "A" }] })`)).toHaveLength(1);
    await expect.poll(() => isRunning(read("pid")), { timeout: 20_000 }).toBe(false);
  });

  test("a signal ends the scrape and the script", async () => {
    const controller = new AbortController();
    const ended = failure(run(CHILD, {}, { signal: controller.signal }));
    await expect.poll(() => read("pid"), { timeout: 20_000 }).not.toBe("");
    controller.abort();
    expect((await ended).name).toBe("AbortError");
    await expect.poll(() => isRunning(read("pid")), { timeout: 20_000 }).toBe(false);
  });

  test("the file of a process that was killed is removed by the next", async () => {
    const [orphan, live] = [spawnSync("true").pid, process.ppid].map((pid) =>
      join(tmpdir(), `moonfeed-${hash(hostname())}-${pid}-abc`),
    );
    for (const folder of [orphan, live]) mkdirSync(folder);
    await printing([]);
    expect([existsSync(orphan), existsSync(live)]).toEqual([false, true]);
    rmSync(live, { recursive: true });
  });
});

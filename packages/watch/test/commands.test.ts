import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folderWith, writeFiles } from "../../../testing/folder.ts";
import { bin, isolated, run, start } from "./command.ts";
import { IS_SQLITE } from "./database.ts";
import { answer, configWith, hang, item, rss, startOrigin } from "./origin.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

async function oneSource(items, settings = {}) {
  const origin = await startOrigin({ "/feed": rss(items) });
  return { origin, folder: configWith([{ label: "a", origin: origin.url() }], settings) };
}

test("watch needs only a URL, and ends cleanly on a signal", async () => {
  const origin = await startOrigin({ "/feed": rss([1]) });
  const home = folderWith();
  const watching = start(home, ["watch", "--interval", "0.1", origin.url("/feed?key=s3cret")]);
  await soon(() => expect(origin.requests.length).toBeGreaterThan(1));
  origin.routes["/feed"] = rss([2, 1]);
  await soon(() => expect(watching.changes()).toHaveLength(1));
  watching.child.kill("SIGTERM");
  const { status, stderr, changes } = await watching.result;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(changes).toEqual([
    {
      source: expect.stringMatching(/^127\.0\.0\.1-\w{12}$/),
      id: expect.any(String),
      feedTitle: expect.any(String),
      change: "added",
      item: expect.objectContaining({ id: "2", title: "Item 2" }),
    },
  ]);
  if (!IS_SQLITE) return;
  const store = join(home, process.platform === "darwin" ? "Library/Application Support" : "data", "moonfeed");
  expect([store, join(store, "moonfeed.db")].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
});

test("an OPML list's private entries need --allow-private", async () => {
  const origin = await startOrigin({ "/feed": rss([1]) });
  const outlines = [origin.url(), origin.url(), "gopher://example.org/"].map(
    (url) => `<outline text="A" xmlUrl="${url}"/>`,
  );
  const home = folderWith({ "list.opml": `<opml version="2.0"><body>${outlines.join("")}</body></opml>` });
  const refused = await run(home, ["watch", "--once", "list.opml"]);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/BlockedAddress.*--allow-private/) });
  expect(origin.requests).toEqual([]);
  expect(await run(home, ["watch", "--once", "--backfill", "--allow-private", "list.opml"])).toMatchObject({
    status: 0,
    ids: ["1"],
  });
  expect((await run(home, ["watch", "--once", "missing.opml"])).status).toBe(2);
});

test("an OPML list may be a URL, whose entries are no more trusted for that", async () => {
  const origin = await startOrigin({ "/feed": rss([1]) });
  origin.routes["/list.opml"] = `<opml version="2.0"><body><outline text="A" xmlUrl="${origin.url()}"/></body></opml>`;
  const args = ["watch", "--once", "--backfill", origin.url("/list.opml")];
  expect(await run(folderWith(), args)).toMatchObject({ status: 1, ids: [] });
  expect(await run(folderWith(), [...args, "--allow-private"])).toMatchObject({ status: 0, ids: ["1"] });
});

test("--once checks what is due, refresh checks anyway, and both exit 1 if a source failed", async () => {
  const origin = await startOrigin({ "/a": rss([1]) });
  const folder = configWith(["a", "b"].map((label) => ({ label, origin: origin.url(`/${label}?key=s3cret`) })));
  const moonfeed = (...args) => run(folder, [...args, "--config", "."]);
  expect(await moonfeed("watch", "--once")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^moonfeed: b: HttpStatus: .*404/),
  });
  origin.routes["/a"] = rss([2, 1]);
  expect(await moonfeed("watch", "--once")).toMatchObject({ status: 0, stdout: "" });
  expect(await moonfeed("refresh")).toMatchObject({ status: 1, ids: ["2"] });
  expect(await moonfeed("refresh", "a")).toMatchObject({ status: 0, stdout: "" });
  expect(await moonfeed("refresh", "c")).toMatchObject({
    status: 2,
    stderr: 'moonfeed: UnknownSource: No source has the label "c"\n',
  });
  const { stdout } = await moonfeed("status");
  expect(stdout).toMatch(/^SOURCE +KIND +HEALTH +ITEMS.*\na +feed +ok +2 .*\nb +feed +failing +0 .*\n\nb: HttpStatus/);
  expect(stdout).not.toContain("s3cret");
  expect(JSON.parse((await moonfeed("status", "--json")).stdout)).toMatchObject([{ itemCount: 2 }, { failures: 2 }]);
});

test("init writes to the platform's folder, where refresh finds it", async () => {
  const home = folderWith();
  // A database may hold all the sources.
  expect(await run(home, ["refresh"])).toMatchObject(
    IS_SQLITE
      ? {
          status: 2,
          stderr: expect.stringMatching(/OPML list.*moonfeed init/),
        }
      : { status: 0, stderr: "" },
  );
  expect((await run(home, ["init"])).stdout).toMatch(/^(Wrote .*\n){3}$/);
  expect(await run(home, ["refresh", "--backfill"])).toMatchObject({ status: 0, changes: [{ source: "example" }] });
});

test("--exec and --webhook get each change's JSON, and a feed's text is never run", async () => {
  const { origin, folder } = await oneSource([item(2, "$(touch run); `touch run`'\"; touch run"), 1]);
  origin.routes["/hook"] = answer(204);
  const flags = ["--exec", "cat >> got; echo noise", "--webhook", origin.url("/hook")];
  const { status, changes } = await run(folder, ["refresh", "--config", ".", "--backfill", ...flags]);
  expect([status, changes.length]).toEqual([0, 2]);
  expect(
    readFileSync(join(folder, "got"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(changes);
  const posts = origin.requests.filter(({ method }) => method === "POST");
  expect(posts.map(({ body }) => JSON.parse(body))).toEqual(changes);
  expect(posts[0].headers["content-type"]).toBe("application/json");
  expect(existsSync(join(folder, "run"))).toBe(false);
});

test.each([
  ["a failing command", "--exec", "exit 3", "exited with status 3"],
  ["a hanging command", "--exec", "sleep 100 & sleep 100", "was killed after 1 s"],
  ["a failing webhook", "--webhook", answer(500), "500"],
  ["a redirecting webhook", "--webhook", answer(302, { location: "/feed" }), "302"],
  ["a hanging webhook", "--webhook", hang, "Timeout"],
])("%s leaves the changes pending, in order", async (_, flag, target, message) => {
  // Only what hangs gets a short time, which a busy machine could otherwise use up.
  const limits = target === hang ? { "request-timeout": 5 } : { "script-timeout": /sleep/.test(target) ? 1 : 20 };
  const { origin, folder } = await oneSource([2, 1], limits);
  origin.routes["/hook"] = target;
  const once = ["watch", "--once", "--config", "."];
  const failed = await run(folder, [
    ...once,
    "--backfill",
    flag,
    flag === "--exec" ? target : origin.url("/hook?key=s3cret"),
  ]);
  expect(failed).toMatchObject({ status: 1, ids: ["1", "2"], stderr: expect.stringContaining(message) });
  expect(failed.stderr).not.toContain("s3cret");
  // The target is known by its flag, so one that has been corrected gets what was owed.
  origin.routes["/right"] = answer(204);
  const corrected = flag === "--exec" ? "cat >> got" : origin.url("/right");
  expect(await run(folder, [...once, flag, corrected])).toMatchObject({ status: 0, ids: [] });
  const posts = origin.requests.filter(({ path }) => path === "/right").map(({ body }) => body);
  const got = flag === "--exec" ? readFileSync(join(folder, "got"), "utf8").trim().split("\n") : posts;
  expect(got.map((line) => JSON.parse(line).item.id)).toEqual(["1", "2"]);
});

test("a webhook that is no URL is refused before anything is checked", async () => {
  const { origin, folder } = await oneSource([1]);
  expect(await run(folder, ["refresh", "--config", ".", "--webhook", "s3cret"])).toMatchObject({
    status: 2,
    stderr: expect.not.stringContaining("s3cret"),
  });
  expect(origin.requests).toEqual([]);
});

test("a closed standard output ends the watch, and loses nothing", async () => {
  const { folder } = await oneSource([2, 1]);
  const watching = start(folder, ["watch", "--config", ".", "--backfill"]);
  watching.child.stdout.destroy();
  expect(await watching.result).toMatchObject({ status: 0, stderr: "" });
  expect((await run(folder, ["watch", "--once", "--config", "."])).ids).toEqual(["1", "2"]);
});

test("an interrupted round says so, and leaves its source due", async () => {
  const { origin, folder } = await oneSource([]);
  origin.routes["/feed"] = hang;
  const round = start(folder, ["watch", "--once", "--config", "."]);
  await soon(() => expect(origin.requests).toHaveLength(1));
  round.child.kill("SIGINT");
  expect(await round.result).toMatchObject({ status: 130, stderr: "" });
  expect((await run(folder, ["status", "--config", "."])).stdout).toMatch(/ new .* due /);
});

test("a script's failure is shown with its standard error, and other sources carry on", async () => {
  const { origin, folder } = await oneSource([1]);
  const failing = { label: "b", origin: origin.url(), extractor: [process.execPath, "fail.cjs"] };
  writeFiles(folder, {
    "feeds.json": [failing, { label: "a", origin: origin.url() }],
    "fail.cjs": 'console.error("no \\x1b[2Jluck"); process.exit(4)',
  });
  const result = await run(folder, ["refresh", "--config", ".", "--backfill"]);
  expect(result).toMatchObject({ status: 1, ids: ["1"], stderr: expect.stringMatching(/^moonfeed: b: .*luck/) });
  expect(result.stderr).not.toContain("\x1b");
});

test.runIf(process.platform === "linux" && existsSync("/usr/bin/script"))(
  "a terminal gets progress, readable lines and no controls of a feed's",
  async () => {
    const { origin, folder } = await oneSource([]);
    const items = [{ id: "1", title: "Hi\x1b[2J\nthere", url: "https://example.org/1", content_text: "" }];
    origin.routes["/feed"] = JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "T", items });
    const command = `"${process.execPath}" "${bin}" watch --once --backfill --config .`;
    const { stdout } = await isolated(folder, "/usr/bin/script", ["-qec", command, "/dev/null"]).result;
    expect(stdout).toContain("Checked 0 of 1");
    expect(stdout).toMatch(/a {2}added {2}Hi.*there {2}https:\/\/example\.org\/1\r\n/);
    expect(stdout.replaceAll("\r\x1b[K", "")).not.toContain("\x1b");
  },
);

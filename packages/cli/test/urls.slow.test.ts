import { text } from "node:stream/consumers";
import { parse } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { answer, redirect, serve } from "../../fetch/test/servers.ts";
import { file, item, rss, start } from "./process.ts";

const TOKEN = "Zx81kQ0vB7mT3pLw9sYd";

async function run(...args) {
  const { child, result } = start(args, "ignore");
  const stdout = await text(child.stdout);
  return { stdout, ...(await result) };
}

test.each([
  [["detect"], "RSS 2.0\n"],
  [["inspect"], "1. Café"],
  [["normalize"], '"title": "Café"'],
  [["parse"], '/new/post"'],
  [["parse", "--ndjson"], '/new/post"'],
  [["convert", "--to", "json"], "Café"],
  [["merge"], "Café"],
])("%j takes a URL, with its charset and its final address as the base", async (command, expected) => {
  const body = Buffer.from(rss(item(1, "<title>Café</title><link>post</link>")), "latin1");
  const site = await serve({
    "/": redirect(302, "/new/feed"),
    "/new/feed": answer(200, { "content-type": "text/xml; charset=latin1" }, body),
  });
  expect(await run(...command, site.url)).toEqual({ status: 0, stderr: "", stdout: expect.stringContaining(expected) });
  expect(site.requests[1].headers.accept).toContain("application/rss+xml");
});

test.each(["feed://", "feed:http://"])("%s addresses are taken, and named without their secrets", async (scheme) => {
  const { port } = await serve({ "/": rss(item(1)), "/page": "<!DOCTYPE html><html></html>" });
  const url = (path) => `${scheme}me:hunter2@127.0.0.1:${port}${path}`;
  expect((await run("detect", url("/"))).stdout).toBe("RSS 2.0\n");
  expect((await run("discover", url("/"))).stdout).toContain(`http://127.0.0.1:${port}/`);
  const { stderr } = await run("parse", url("/page"));
  expect(stderr).toContain(`http://***@127.0.0.1:${port}/page: `);
  expect(stderr).toContain(`an HTML page, not a feed (HTTP 200 from http://127.0.0.1:${port}/page)`);
  expect((await run(url("/"))).stderr).toContain(`***@127.0.0.1:${port}`);
});

test("add takes a URL", async () => {
  const site = await serve({ "/": rss(item(1)) });
  const { stdout } = await run("add", site.url, "--title", "Second", "--url", "https://example.org/2");
  expect(stdout).toMatch(/Second.*>1<\/guid>/s);
});

test("findings and failures name a URL without its secrets", async () => {
  const site = await serve({
    [`/${TOKEN}/broken`]: rss("&"),
    [`/${TOKEN}/echo`]: ({ url }, response) => response.end(url),
  });
  const url = (name) => `http://me:hunter2@127.0.0.1:${site.port}/${TOKEN}/${name}?key=opensesame`;
  const shown = (name) => `http://***@127.0.0.1:${site.port}/***/${name}?key=***`;
  const validated = await run("validate", url("broken"), url("none"));
  expect(validated.stdout).toContain(`${shown("broken")}:1:`);
  expect(validated).toMatchObject({
    status: 2,
    stderr: `moonfeed: HttpStatus: ${shown("none")} answered with HTTP 404 (not found)\n`,
  });
  for (const args of [["detect", url("echo")], ["inspect", url("x").replace("http", "ftp")], [url("x")]]) {
    const { status, stderr } = await run(...args);
    expect(status).toBe(2);
    expect(stderr).not.toMatch(/hunter2|Zx8|opensesame/);
  }
});

describe.each([["convert", "--to", "rss"], ["convert", "--to", "atom"], ["convert", "--to", "json"], ["merge"]])(
  "%s %s %s",
  (...command) => {
    async function publish(path, inside, ...flags) {
      const routes = { "/start": redirect(302, path) };
      const site = await serve(routes);
      const atom = 'xmlns="http://www.w3.org/2005/Atom"';
      routes[path] = rss(
        `<link ${atom} rel="self" href="${site.url}/own"/><link ${atom} rel="next" href="${site.url}/older"/>${item(1, inside)}`,
      );
      const result = await run(...command, `${site.url}/start`, ...flags);
      expect(result.status).toBe(0);
      expect(result.stdout).not.toMatch(/\/own|\/older/);
      return result;
    }

    test("changes no item on a guess, and writes no self or paging link of a fetched feed", async () => {
      const link = "https://example.org/r/ProgrammingLanguages/machine-learning";
      const inside = `<title>A machine-learning job</title><link>${link}</link>`;
      const { stdout, stderr } = await publish("/r/ProgrammingLanguages/.rss?keywords=machine-learning", inside);
      expect(parse(stdout).items).toMatchObject([{ title: "A machine-learning job", url: link }]);
      expect(stderr).not.toMatch(/secret/);
    });

    test("takes a named secret out, and says so", async () => {
      const { stdout, stderr } = await publish(
        `/feed?jwt=${TOKEN}`,
        `<link>https://example.org/1?a=1&amp;t=${TOKEN}</link>`,
      );
      expect(parse(stdout).items[0].url).toBe("https://example.org/1?a=1");
      expect(stderr).toContain("removed a secret from 1 item");
      expect(stdout + stderr).not.toContain(TOKEN);
    });

    test("leaves what only looks like a token, and names --secret, which takes it out", async () => {
      const [path, inside] = [`/${TOKEN}/feed.xml`, `<link>https://example.org/${TOKEN}/1</link>`];
      const warned = await publish(path, inside);
      expect(parse(warned.stdout).items[0].url).toBe(`https://example.org/${TOKEN}/1`);
      expect(warned.stderr).toContain("--secret");
      expect(warned.stderr).not.toContain(TOKEN);
      const cleaned = await publish(path, inside, "--secret", TOKEN);
      expect(cleaned.stdout).not.toContain(TOKEN);
      expect(cleaned.stderr).not.toContain("--secret");
    });
  },
);

test("merge takes one feed's secret out of another that cites it", async () => {
  const site = await serve({ "/": rss(item(1)) });
  const url = `${site.url}/?key=${TOKEN}`;
  const { stdout } = await run("merge", file("cites.xml", rss(item(2, `<source url="${url}">S</source>`))), url);
  expect(stdout).toContain(`<source url="${site.url}/">`);
});

const PAGE = '<!doctype html><html><link rel="alternate" type="application/atom+xml" href="/news" title="Claimed">';

test("discover lists a site's feeds, and exits with 1 if there are none", async () => {
  const site = await serve({ "/": PAGE, "/news": rss(), "/bare": "<html>" });
  expect(await run("discover", site.url)).toEqual({ status: 0, stderr: "", stdout: `${site.url}/news  RSS  T\n` });
  expect(JSON.parse((await run("discover", "--json", site.url)).stdout)).toEqual([
    { url: `${site.url}/news`, title: "T", format: "rss" },
  ]);
  expect(await run("discover", `${site.url}/bare`)).toMatchObject({ status: 1, stdout: "" });
});

test("inspect says that a web page is one, and names its feeds", async () => {
  const site = await serve({ "/": PAGE, "/news": rss() });
  const stderr = expect.stringContaining("UnknownFormat: The input is an HTML page, not a feed. It has 1 feed\n");
  expect(await run("inspect", site.url)).toEqual({ status: 2, stderr, stdout: `${site.url}/news  RSS  T\n` });
  expect(await run("inspect", file("page.html", PAGE))).toEqual({
    status: 2,
    stderr,
    stdout: "/news  Atom  Claimed\n",
  });
});

test("diff lists what a URL has gained since a saved copy", async () => {
  const same = item(1, "<title>Same</title><link>/1</link>");
  const old = file("old.xml", rss(item(2, "<title>Draft</title>") + same));
  const site = await serve({
    "/": rss(item(3, "<title>New</title><link>/3</link>") + item(2, "<title>Final</title>") + same),
  });
  expect(await run("diff", old, site.url)).toEqual({
    status: 0,
    stderr: "",
    stdout: `added    New  ${site.url}/3\nupdated  Final  2\n`,
  });
  const { status, stdout } = await run("diff", "--json", "--exit-code", old, site.url);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { added: [{ id: "3" }], updated: [{ id: "2" }] }]);
  expect(await run("diff", "--exit-code", old, old)).toEqual({ status: 0, stderr: "", stdout: "" });
  expect(await run("diff", "missing.xml", old)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("missing.xml: ENOENT"),
  });
});

import dns from "node:dns";
import { htmlToText } from "@moonfeed/html";
import { beforeEach, expect, test, vi } from "vitest";
import { bin, isolated } from "../../watch/test/command.ts";
import { causeOfCheck } from "../src/causes.ts";
import { listenSecurely } from "./certificates.ts";
import { configure, filled, item, rss, served, site } from "./served.ts";

const JARGON =
  /HttpStatus|Network\b|Timeout\b|timeoutMs|allowPrivate|maxRedirects|UnknownFormat|ENOTFOUND|ECONN|getaddrinfo|SSL|self.signed|altnames/;
const status = (code) => (response) => response.writeHead(code).end();

// No test asks a real resolver, or goes through a proxy.
beforeEach(() => {
  vi.stubEnv("no_proxy", "*");
  vi.spyOn(dns, "lookup").mockImplementation((name, options, callback = options) => {
    const address = "127.0.0.1";
    if (name === address) process.nextTick(callback, null, options.all ? [{ address, family: 4 }] : address, 4);
    else process.nextTick(callback, Object.assign(new Error(`getaddrinfo ENOTFOUND ${name}`), { code: "ENOTFOUND" }));
  });
  return () => [vi.restoreAllMocks(), vi.unstubAllEnvs()];
});

/** The cause that the pages and the feed give for the source `a`. */
async function causeOf({ get }) {
  const bodies = await Promise.all(["/", "/read/a", "/feeds/a.rss"].map(async (path) => (await get(path)).body));
  for (const body of bodies) expect(body).not.toMatch(JARGON);
  const cause = htmlToText(/<p class="cause">.*/.exec(bodies[0])[0]);
  expect(cause).toContain(bodies[2].replace("This source has not been read yet.", "").trim());
  return cause;
}

test.each([
  ["404", status(404), "There is nothing at this address (404). Look on the site for its new address."],
  ["401", status(401), "asks for a password or token (401). Put a valid one"],
  ["403", status(403), "refuses to give this out (403)"],
  ["410", status(410), "gone for good (410). Remove the source"],
  ["418", status(418), "turned the request down (418)"],
  ["301 to nowhere", status(301), "incomplete, or leads nowhere (301)"],
  ["407", status(407), "proxy did not pass the request on"],
  ["408", status(408), "gave up waiting for the request (408). It is tried again"],
  ["another protocol", (response) => response.socket.end("SSH-2.0\r\n"), "not a working web server"],
  [
    "damaged gzip",
    (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(Buffer.from("1f8b0800ff", "hex")),
    "answer is damaged",
  ],
  ["deep nesting", `<rss><channel>${"<a>".repeat(500)}`, "nested too deep"],
  ["503", status(503), "a fault of its own (503). It is tried again"],
  ["a web page", "<html><title>certificate</title></html>", "not a feed, such as a web page. Run moonfeed discover"],
  ["an empty answer", "", "answer was empty"],
  ["a loop", (response) => response.writeHead(302, { location: "/certificate" }).end(), "redirects again and again"],
  ["a broken connection", (response) => response.destroy(), "connection broke"],
])("%s is told in words, with what to do", async (_name, page, words) => {
  const origin = await site({ "/certificate": page });
  expect(await causeOf(await filled([{ origin: `${origin.url}/certificate`, label: "a" }]))).toContain(words);
});

test.each([
  ["InvalidOption", "The variable HTTPS_PROXY must be the URL of a proxy", "proxy's address"],
  ["InvalidOption", "selectors.item is not a selector", "mistake in the source's settings"],
  ["InvalidConfig", "cache.json: must be a list of items", "mistake in the source's settings"],
  ["InvalidEncoding", 'The encoding "utf-32" is not supported', "encoding"],
  ["UnsupportedVersion", "The version is not known", "of another kind"],
  ["Network", "The body is compressed with zstd, which this runtime cannot undo", "this Node cannot read"],
  ["TooLarge", "The extractor (node) printed more than 64 MiB", "script printed too much"],
])("%s has words for: %s", (code, message, words) => {
  expect(causeOfCheck({ code, message }).what).toContain(words);
});

test("a site that hangs", async () => {
  const origin = await site({ "/": () => {} });
  const folder = configure([{ origin: origin.url, label: "a" }], {
    "moonfeed.json": { "max-retries": 0, "request-timeout": 0.1 },
  });
  expect(await causeOf(await filled(folder))).toMatch(/took too long to answer.*raise request-timeout/);
});

test("a warning that quotes a fault", async () => {
  const origin = await site({});
  const moved = `<new-feed-url xmlns="http://www.itunes.com/dtds/podcast-1.0.dtd">${origin.url}/new</new-feed-url>`;
  origin.pages["/"] = rss([item("A")], `<title>Show</title>${moved}`);
  const { body } = await (await filled([{ origin: origin.url, label: "a" }])).get("/");
  expect(body).toContain("which is not used: There is nothing at this address (404).</p>");
});

test("a host that does not resolve", async () => {
  const server = await filled([{ origin: "https://news.example/feed", label: "a" }]);
  expect(await causeOf(server)).toMatch(/^No site with this name was found. Check the address/);
});

test("a certificate that is not trusted", async ({ skip }) => {
  const { port } = await listenSecurely("news.example", skip, () => {});
  const server = await filled([{ origin: `https://127.0.0.1:${port}/`, label: "a" }]);
  expect(await causeOf(server)).toMatch(/not from an authority that this machine trusts.*NODE_EXTRA_CA_CERTS/);
});

test("a certificate that is trusted, but is for another name", async ({ skip }) => {
  const { port, certificateFile } = await listenSecurely("news.example", skip, () => {});
  const folder = configure([{ origin: `https://127.0.0.1:${port}/`, label: "a" }]);
  await isolated(folder, "env", [
    `NODE_EXTRA_CA_CERTS=${certificateFile}`,
    process.execPath,
    bin,
    "refresh",
    "--config",
    ".",
  ]).result;
  expect(await causeOf(await served(folder))).toContain("certificate is for another name");
});

test("https to a port that speaks plain HTTP", async () => {
  const server = await filled([{ origin: (await site({})).url.replace("http", "https"), label: "a" }]);
  expect(await causeOf(server)).toContain("No secure connection to the site could be made");
});

test("a script's output is in /status.json for the owner, and nowhere for the public", async () => {
  const source = {
    origin: "x",
    label: "a",
    fetch: false,
    private: false,
    extractor: ["node", "-e", "throw 'inner words'"],
  };
  const [own, open] = [await filled([{ ...source, label: "b" }]), await filled([source], { public: true })];
  expect(await causeOf(open)).toBe("The source's script failed.");
  expect((await own.get("/status.json")).body).toContain("inner words");
  expect((await open.get("/status.json")).body).not.toContain("inner words");
});

test.each([
  [{}, true],
  [{ public: true }, false],
])("under %j, a target's backlog and error show: %s; its address never does", async (access, shows) => {
  const origin = await site({
    "/": rss([item("A")]),
    "*": (response, { url }) => response.writeHead(404).end(`No hook at ${url}`),
  });
  const targets = { chat: { url: `${origin.url}/hooks/plainwords?wait=yes` } };
  const { get, watcher } = await filled(
    configure([{ origin: origin.url, label: "a" }], { "moonfeed.json": { targets } }),
    access,
  );
  origin.pages["/"] = rss([item("B", 2), item("C", 3)]);
  await watcher.refresh();
  const bodies = await Promise.all(["/", "/status.json", "/metrics"].map(async (path) => (await get(path)).body));
  const signs = [
    /chat.*2 changes waiting.*webhook is not known, or not allowed \(404\)/s,
    /"name":"chat","pending":2/,
    /pending\{target="chat"\} 2/,
  ];
  expect(bodies.map((body, index) => signs[index].test(body))).toEqual([shows, shows, shows]);
  expect(bodies.join()).not.toMatch(/hooks|plainwords/);
});

import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { fetchFeed } from "../src/index.ts";
import { feed, LOCAL, rss, serve } from "./servers.ts";

const folder = mkdtempSync(join(tmpdir(), "moonfeed-tls-"));
afterAll(() => rmSync(folder, { recursive: true }));
const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test";
const openssl = spawnSync("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
  cwd: folder,
});

async function serveTls(skip) {
  skip(openssl.error?.code === "ENOENT", "openssl is not installed, and it makes the test's certificate");
  expect(openssl.status, String(openssl.stderr)).toBe(0);
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(folder, name)));
  const site = await serve(feed, { server: createServer({ key, cert }) });
  return Object.assign(site, { url: site.url.replace("http", "https") });
}

/** Fetches with the built package, in a process that trusts the certificate and has to end by itself. */
async function run(url, { env = {}, options = {}, flags = [] } = {}) {
  const script = `import { fetchFeed } from "@moonfeed/fetch";
    const result = fetchFeed(process.argv[1], ${JSON.stringify({ ...LOCAL, ...options })});
    console.log(await result.then(({ feed }) => feed.title, ({ code }) => code));`;
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, "--input-type=module", "-e", script, url], {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    env: { NODE_EXTRA_CA_CERTS: join(folder, "cert"), ...env },
    timeout: 40_000,
  });
  return stdout.trim();
}

test("an untrusted certificate fails at once, and a trusted one is accepted", async ({ skip }) => {
  const site = await serveTls(skip);
  await expect(fetchFeed(site.url, { allowPrivate: true })).rejects.toMatchObject({
    code: "Network",
    cause: { code: "DEPTH_ZERO_SELF_SIGNED_CERT" },
  });
  expect(site.connections).toBe(1);
  expect(await run(site.url)).toBe("News");
});

test("https goes through a proxy's tunnel, once the target is checked", async ({ skip }) => {
  const [site, proxy] = [await serveTls(skip), await serve({})];
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(site.port, "127.0.0.1");
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  const env = { HTTPS_PROXY: proxy.url };
  expect(await run(site.url, { env, options: { allowPrivate: false } })).toBe("BlockedAddress");
  expect(await run(site.url, { env })).toBe("News");
  expect(tunnels).toEqual([`127.0.0.1:${site.port}`]);
});

test("neither a kept connection nor a stalled handshake keeps the process alive", async () => {
  const site = await serve(feed);
  site.server.keepAliveTimeout = 500_000;
  expect(await run(site.url, { options: { timeoutMs: 500_000 } })).toBe("News");
  site.server.on("clientError", () => {});
  expect(await run(site.url.replace("http", "https"), { options: { timeoutMs: 2000 } })).toBe("Timeout");
});

test.each([
  [[], "node:http"],
  [["--conditions=workerd"], "fetch"],
])("with the flags %j, requests are made by %s", async (flags, name) => {
  const site = await serve(({ headers }, response) =>
    response.end(rss("", headers["sec-fetch-mode"] ? "fetch" : "node:http")),
  );
  expect(await run(site.url, { flags })).toBe(name);
});

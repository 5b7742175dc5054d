import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, test, vi } from "vitest";
import { fetchFeed } from "../src/index.ts";
import { feed, LOCAL, redirect, rss, serve } from "./servers.ts";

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
  return Object.assign(site, { url: site.url.replace("http", "https"), cert });
}

/** Makes a proxy lead every tunnel to this site, and gives what was asked for. */
function serveTunnels(site, proxy) {
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(site.port, "127.0.0.1");
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  return tunnels;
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
  const tunnels = serveTunnels(site, proxy);
  const env = { HTTPS_PROXY: proxy.url };
  expect(await run(site.url, { env, options: { allowPrivate: false } })).toBe("BlockedAddress");
  expect(await run(site.url, { env })).toBe("News");
  expect(tunnels).toEqual([`127.0.0.1:${site.port}`]);
});

test("a proxy may itself be on https", async ({ skip }) => {
  const [site, proxy] = [await serveTls(skip), await serveTls(skip)];
  const tunnels = serveTunnels(site, proxy);
  for (const url of [site.url, "http://unknown.test/"])
    expect(await run(url, { env: { HTTP_PROXY: proxy.url } })).toBe("News");
  expect(tunnels).toHaveLength(1);
  expect(proxy.requests.map(({ url }) => url)).toEqual(["http://unknown.test/"]);
});

test.for([false, true])("ca is trusted by its own calls alone (through a proxy: %s)", async (isProxied, { skip }) => {
  const [site, proxy] = [await serveTls(skip), await serve({})];
  const tunnels = serveTunnels(site, proxy);
  if (isProxied) vi.stubEnv("HTTPS_PROXY", proxy.url);
  for (const ca of [site.cert, String(site.cert), [rootCertificates[0], site.cert]]) {
    expect((await fetchFeed(site.url, { ...LOCAL, ca })).status).toBe(200);
  }
  expect([site.connections, tunnels.length]).toEqual([2, isProxied ? 2 : 0]);
  for (const ca of [undefined, rootCertificates[0]]) {
    await expect(fetchFeed(site.url, { ...LOCAL, ca })).rejects.toMatchObject({
      cause: { code: "DEPTH_ZERO_SELF_SIGNED_CERT" },
    });
  }
});

test("a certificate must name the host at the end of a tunnel, not the proxy", async ({ skip }) => {
  const [site, proxy] = [await serveTls(skip), await serve({})];
  serveTunnels(site, proxy);
  vi.stubEnv("HTTPS_PROXY", proxy.url);
  for (const url of ["https://unknown.test/", "https://127.0.0.2/"]) {
    await expect(fetchFeed(url, { ...LOCAL, ca: site.cert })).rejects.toMatchObject({
      cause: { code: "ERR_TLS_CERT_ALTNAME_INVALID" },
    });
  }
});

test("ca and a password hold after a redirect to https", async ({ skip }) => {
  const site = await serveTls(skip);
  const { port } = await serve(redirect(301, site.url));
  await fetchFeed(`http://me:pw@127.0.0.1:${port}/`, { ...LOCAL, ca: site.cert });
  expect(site.requests[0].headers.authorization).toBe(`Basic ${btoa("me:pw")}`);
});

test.each([{ ca: "roots.pem" }, { ca: [] }, { ca: 1 }, { ca: rootCertificates[0], fetch }])(
  "a ca that would not work is refused (%#)",
  async (options) => {
    await expect(fetchFeed((await serve(feed)).url, { ...LOCAL, ...options })).rejects.toMatchObject({
      code: "InvalidOption",
    });
  },
);

test.each(["http", "socks5"])("a %s proxy that stalls does not keep the process alive", async (scheme) => {
  const proxy = await serve({});
  proxy.server.on("connect", () => {}).on("clientError", () => {});
  const env = { HTTPS_PROXY: `${scheme}://127.0.0.1:${proxy.port}` };
  expect(await run("https://unknown.test/", { env, options: { timeoutMs: 1000 } })).toBe("Timeout");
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

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchFeed } from "../src/index.ts";
import { currentProxies, proxyFor } from "../src/node/proxy.ts";
import { feed, LOCAL, serve } from "./servers.ts";

test.each([
  ["*", "http://example.org/", true],
  ["a.test, *", "http://10.0.0.1/", true],
  ["Example.org", "https://www.example.org./", true],
  [".example.org", "http://example.org/", true],
  ["a.test *.example.org", "http://a.example.org/", true],
  ["example.org", "http://myexample.org/", false],
  ["example.org:443", "https://example.org/", true],
  ["example.org:443", "http://example.org/", false],
  ["10.0.0.1:81", "http://10.0.0.1:81/", true],
  ["0.1", "http://10.0.0.1/", false],
  ["10.0.0.0/8", "http://10.200.0.1/", true],
  ["172.16.0.0/12", "http://172.32.0.1/", false],
  ["10.0.0.0/8", "http://example.org/", false],
  ["10.0.0.0/33,10.0.0.0/,/8,[", "http://10.0.0.1/", false],
  ["::1", "http://[::1]:8080/", true],
  ["0:0:0:0:0:0:0:1", "http://[::1]/", true],
  ["[::1]", "http://[::1]/", true],
  ["[::1]:81", "http://[::1]:81/", true],
  ["[::1]:81", "http://[::1]/", false],
  ["::1,::/0", "http://127.0.0.1/", false],
  ["FD00::/8", "http://[fd12::1]/", true],
  ["fd00::/8,0.0.0.0/0", "http://[fe80::1]/", false],
])("NO_PROXY=%j exempts %s: %s", (list, url, isDirect) => {
  vi.stubEnv("HTTP_PROXY", "proxy.test:3128");
  vi.stubEnv("NO_PROXY", list);
  expect(proxyFor(new URL(url), currentProxies())?.host).toBe(isDirect ? undefined : "proxy.test:3128");
});

test("a range in NO_PROXY leads past the proxy, but not past the guard", async () => {
  const [site, proxy] = [await serve(feed), await serve(feed)];
  vi.stubEnv("HTTP_PROXY", proxy.url);
  vi.stubEnv("no_proxy", "127.0.0.0/8");
  await fetchFeed(site.url, LOCAL);
  await expect(fetchFeed(site.url)).rejects.toMatchObject({ code: "BlockedAddress" });
  expect([site.requests.length, proxy.requests.length]).toEqual([1, 0]);
});

test("HTTPS_PROXY alone is not for http", async () => {
  const [site, proxy] = [await serve(feed), await serve(feed)];
  vi.stubEnv("HTTPS_PROXY", proxy.url);
  await fetchFeed(site.url, LOCAL);
  expect([site.connections, proxy.connections]).toEqual([1, 0]);
});

test("a proxy's refusal of a tunnel is not taken for the site's answer", async () => {
  const proxy = await serve({});
  const asked = [];
  proxy.server.on("connect", ({ url, headers }, socket) => {
    asked.push(url, headers["proxy-authorization"]);
    socket.end("HTTP/1.1 410 Gone\r\n\r\n");
  });
  vi.stubEnv("HTTPS_PROXY", `http://me:p%40ss@127.0.0.1:${proxy.port}`);
  await expect(fetchFeed("https://unknown.test/", LOCAL)).rejects.toMatchObject({
    code: "Network",
    message: "Could not fetch https://unknown.test/: The proxy answered with HTTP 410",
  });
  expect(asked).toEqual(["unknown.test:443", `Basic ${btoa("me:p@ss")}`]);
});

test.each(["http", "https", "socks5"])("a %s proxy that is down is a network fault", async (scheme) => {
  const { port, server } = await serve({});
  await once(server.close(), "close");
  vi.stubEnv("HTTP_PROXY", `${scheme}://127.0.0.1:${port}`);
  for (const url of ["http://unknown.test/", "https://unknown.test/"]) {
    await expect(fetchFeed(url, LOCAL)).rejects.toMatchObject({
      code: "Network",
      message: expect.stringContaining("ECONNREFUSED"),
    });
  }
});

test("a SOCKS5 proxy is given the name, and its connection is kept", async () => {
  const site = await serve(feed);
  const names = [];
  const proxy = createServer(async (socket) => {
    await once(socket, "data");
    socket.write(Buffer.from([5, 0]));
    const [asked] = await once(socket, "data");
    names.push(asked.toString("latin1", 5, 5 + asked[4]));
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    const onward = connect(site.port, "127.0.0.1");
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  onTestFinished(() => void proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HTTP_PROXY", `socks5://127.0.0.1:${proxy.address().port}`);
  for (const path of ["/a", "/b"]) await fetchFeed(`http://unknown.test${path}`, LOCAL);
  expect(names).toEqual(["unknown.test"]);
  expect(site.requests.map(({ url }) => url)).toEqual(["/a", "/b"]);
});

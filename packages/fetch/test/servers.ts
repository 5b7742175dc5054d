import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, vi } from "vitest";

export const LOCAL = { allowPrivate: true, retries: 0 };

const open = [];

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), undefined);
  }
  resolveNames({});
});

afterEach(() => {
  for (const server of open.splice(0)) server.close().closeAllConnections();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Stands in for DNS, so that no test asks a real resolver. A function answers anew each time. */
export function resolveNames(names) {
  vi.spyOn(dns, "lookup").mockImplementation((name, options, callback = options) => {
    const entry = /^[\d.]+$/.test(name) ? [name] : { localhost: ["127.0.0.1"], ...names }[name];
    const addresses = (typeof entry === "function" ? entry() : entry)?.map((address) => ({ address, family: 4 }));
    if (!addresses) process.nextTick(callback, Object.assign(new Error(`No ${name}`), { code: "ENOTFOUND" }));
    else if (options.all) process.nextTick(callback, null, addresses);
    else process.nextTick(callback, null, addresses[0].address, 4);
  });
}

/** A server on loopback. `routes` is a handler, or maps paths to handlers and bodies. */
export async function serve(routes, { server = createServer(), host = "127.0.0.1" } = {}) {
  const site = { url: "", port: 0, requests: [], connections: 0, server };
  server.on("connection", () => site.connections++);
  server.on("request", (request, response) => {
    site.requests.push(request);
    const route = typeof routes === "function" ? routes : (routes[request.url] ?? routes[request.url.split("?")[0]]);
    if (typeof route === "function") route(request, response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  open.push(server);
  await once(server.listen(0, host), "listening");
  site.port = server.address().port;
  site.url = `http://${host}:${site.port}`;
  return site;
}

export const answer =
  (status, headers = {}, body = "") =>
  (_, response) =>
    response.writeHead(status, headers).end(body);

export const redirect = (status, location) => answer(status, { location });

/** Answers each request with the next handler, and keeps to the last. */
export const inTurn =
  (...handlers) =>
  (request, response) =>
    (handlers.length > 1 ? handlers.shift() : handlers[0])(request, response);

export const rss = (inner = "", title = "News") =>
  `<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel><title>${title}</title><link>https://example.org/</link><description>D</description>${inner}</channel></rss>`;

export const feed = answer(200, {}, rss());

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It did not fail")),
    (error) => error,
  );

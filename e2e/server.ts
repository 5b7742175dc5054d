import { once } from "node:events";
import { createServer } from "node:http";

export const feedOf = (...ids) =>
  `<rss version="2.0"><channel><title>News</title>${ids.map((id) => `<item><guid>${id}</guid></item>`).join("")}</channel></rss>`;

/** A server on loopback. `routes` maps paths to bodies or handlers. Asked as a proxy, it answers by itself too. */
export async function startServer(routes) {
  const paths = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    paths.push(pathname);
    response.setHeader("access-control-allow-origin", "*");
    const route = routes[pathname];
    if (typeof route === "function") route(request, response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return { origin: `http://127.0.0.1:${port}`, port, paths, close: () => server.close().closeAllConnections() };
}

import { listen } from "../../../testing/loopback.ts";

/** Serves pages on loopback until the test ends. A page is its body, or a function of the response and request. */
export async function site(pages) {
  const requests = [];
  const url = await listen((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    const page = pages[request.url] ?? pages["*"];
    if (typeof page === "function") return page(response, request);
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html" }).end(page);
  });
  return { url, pages, requests };
}

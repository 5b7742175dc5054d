import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { generateFeed } from "./generate.ts";

// A process of its own, so that the server's time and memory are not the watcher's. Every path is a different feed.
const [ITEMS = 20, ITEM_BYTES = 2_000, DELAY_MS = 0] = process.argv.slice(2).map(Number);
const VALIDATORS = { etag: '"1"', "last-modified": "Mon, 01 Jan 2024 12:00:00 GMT" };

const template = Buffer.concat([...generateFeed(ITEMS, ITEM_BYTES)]).toString("latin1");
const pieces = template.split(/(?<=>item-|\/items\/)/);
let answers: Record<number, number> = {};
let awaited = -1;

const answer: RequestListener = ({ url = "", method, headers }, response) => {
  const status = headers["if-none-match"] === VALIDATORS.etag ? 304 : 200;
  answers[status] = (answers[status] ?? 0) + 1;
  if (answers[200] === awaited) process.send?.("done");
  if (method === "POST") return void response.end();
  if (status === 304) return void response.writeHead(304, VALIDATORS).end();
  const body = pieces.join(`${url.replace(/\D/g, "")}-`);
  response.writeHead(200, { ...VALIDATORS, "content-type": "application/rss+xml", "content-length": body.length });
  response.end(body, "latin1");
};
const server = createServer(DELAY_MS ? (...exchange) => setTimeout(answer, DELAY_MS, ...exchange) : answer);
server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));

// A number asks to be told when so many feeds have been sent. Any other message asks how many answers of each status
// there have been since the last.
process.on("message", (message) => {
  if (typeof message === "number") awaited = message;
  else {
    process.send?.(answers);
    answers = {};
  }
});
process.on("disconnect", () => process.exit());

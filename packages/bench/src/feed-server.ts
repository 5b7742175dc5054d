import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

// A process of its own, so that serving does not count as a contender's CPU time. It serves body N at `/N`.
const [bodies] = (await once(process, "message")) as [Uint8Array[]];
const server = createServer(({ url = "" }, response) => {
  const body = bodies[Number(url.slice(1))] ?? new Uint8Array(0);
  response
    .writeHead(200, { "content-type": "application/xml; charset=utf-8", "content-length": body.length })
    .end(body);
});
// A slow reader would otherwise send a request on a connection just as the server closes it.
server.keepAliveTimeout = 0;
await once(server.listen(0, "127.0.0.1"), "listening");
process.on("disconnect", () => process.exit());
process.send?.((server.address() as AddressInfo).port);

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "../../../testing/folder.ts";

const REQUEST = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test";

/** Serves HTTPS on loopback until the test ends, with a certificate for `name` that signs itself. */
export async function listenSecurely(name, skip, handler) {
  const cwd = folderWith();
  const openssl = spawnSync("openssl", [...REQUEST.split(" "), "-addext", `subjectAltName=DNS:${name}`], { cwd });
  skip(openssl.error?.code === "ENOENT", "openssl is not installed, and it makes the test's certificate");
  expect(openssl.status, String(openssl.stderr)).toBe(0);
  const [key, cert] = ["key", "cert"].map((file) => readFileSync(join(cwd, file)));
  const server = createServer({ key, cert }, handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { port: server.address().port, certificateFile: join(cwd, "cert") };
}

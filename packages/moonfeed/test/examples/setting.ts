import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const example = (path) => fileURLToPath(new URL(`../../../../examples/${path}`, import.meta.url));

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "moonfeed-example-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves on loopback until the test ends, and gives the origin. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs Node with no proxy in its environment. `child` is there before it has ended. */
export function node(args, cwd, env = {}) {
  let child;
  const ended = new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } };
    child = execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return Object.assign(ended, { child });
}

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const example = (path) => fileURLToPath(new URL(`../../../../examples/${path}`, import.meta.url));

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

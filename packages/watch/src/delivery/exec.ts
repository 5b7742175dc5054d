import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { FeedError } from "@moonfeed/model";
import type { Deliver } from "../types.ts";

const STANDARD_ERROR = 2;

/**
 * Delivers each change to a shell command, as a line of JSON on its standard input: nothing of a feed is in the
 * command line or the environment. Its output goes to standard error. Only status 0 counts as delivered.
 */
export function toCommand(
  command: string,
  { timeoutMs = 20_000, directory }: { timeoutMs?: number; directory?: string | undefined } = {},
): Deliver {
  return async (change, signal) => {
    const child = spawn(command, {
      shell: true,
      cwd: directory,
      stdio: ["pipe", STANDARD_ERROR, STANDARD_ERROR],
      // A process group of its own lets a timeout reach its children, and keeps Ctrl-C from cutting it short.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    let isLate = false;
    const kill = () => killWithChildren(child);
    const timer = setTimeout(() => {
      isLate = true;
      kill();
    }, timeoutMs);
    signal.addEventListener("abort", kill);
    try {
      // A command need not read its input.
      child.stdin?.on("error", () => {}).end(`${JSON.stringify(change)}\n`);
      const [status, killer] = await once(child, "exit");
      if (status === 0) return;
      const end = status === null ? `was ended by ${killer}` : `exited with status ${status}`;
      // The command is not quoted, for it may hold a token.
      const cause = isLate ? `was killed after ${timeoutMs / 1000} s (script-timeout)` : end;
      throw new FeedError("DeliveryFailed", `The command ${cause}`);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", kill);
      child.stdin?.destroy();
    }
  };
}

function killWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === "win32") spawn("taskkill", ["/pid", String(pid), "/t", "/f"]).on("error", () => {});
  else {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }
}

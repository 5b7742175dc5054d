import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { untilDone } from "./exit-hook.ts";

const MAX_OUTPUT_MIB = 64;
/** Kept from the start of standard error. It is far more than is shown, so that no secret is cut in two before it is hidden. */
const MAX_STDERR_BYTES = 1024 * 1024;
/** How long pipes may stay open after the program's end, held by a process that has left its group. */
const PIPE_GRACE_MS = 500;
const STANDARD_ERROR = 2;

/** How a process ended. */
interface ProcessResult {
  stdout: string;
  stderr: string;
  /** What went wrong, as the end of a sentence about the process. */
  fault: { code: "ScriptFailed" | "Timeout" | "TooLarge"; text: string } | null;
}

interface RunOptions {
  directory: string | undefined;
  timeoutMs: number;
  signal: AbortSignal | undefined;
  /** Its standard input. */
  input?: string;
}

/**
 * Runs a user's program. A timeout or the signal kills it, with all that it has started.
 *
 * A list is a program and its arguments. Its output is returned, and nothing that it started outlives it.
 * A string is a line for the shell. Its output goes to our standard error, and it may leave jobs in the background.
 */
export function runProcess(command: string | readonly string[], options: RunOptions): Promise<ProcessResult> {
  const isShell = typeof command === "string";
  const [program = "", ...args] = isShell ? [command] : command;
  const output = isShell ? STANDARD_ERROR : "pipe";
  const child = spawn(program, args, {
    shell: isShell,
    cwd: options.directory,
    stdio: [options.input === undefined ? "ignore" : "pipe", output, output],
    // A process group of its own lets one signal reach its children too, and keeps Ctrl-C from cutting it short.
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  // A program need not read its input.
  child.stdin?.on("error", () => {}).end(options.input);
  let isKilled = false;
  const kill = () => {
    if (!isKilled) killGroup(child);
    isKilled = true;
  };
  if (isShell) return collect(child, kill, options);
  child.on("exit", kill);
  return untilDone(kill, () => collect(child, kill, options));
}

function collect(child: ChildProcess, kill: () => void, { timeoutMs, signal }: RunOptions): Promise<ProcessResult> {
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  let stdoutSize = 0;
  let stderrSize = 0;
  let fault: ProcessResult["fault"] = null;
  const fail = (code: NonNullable<ProcessResult["fault"]>["code"], text: string) => {
    fault ??= { code, text };
    kill();
  };
  const onTimeout = () => fail("Timeout", `was killed after ${timeoutMs / 1000} s (script-timeout)`);
  let timer = setTimeout(onTimeout, Math.min(timeoutMs, 2 ** 31 - 1));
  if (signal?.aborted) kill();
  signal?.addEventListener("abort", kill);

  child.stdout?.on("data", (chunk: Buffer) => {
    stdoutSize += chunk.length;
    if (stdoutSize > MAX_OUTPUT_MIB * 1024 * 1024) fail("TooLarge", `printed more than ${MAX_OUTPUT_MIB} MiB`);
    else stdout.push(chunk);
  });
  child.stderr?.on("data", (chunk: Buffer) => {
    if (stderrSize < MAX_STDERR_BYTES) stderr.push(chunk);
    stderrSize += chunk.length;
  });
  child.on("error", ({ code }: NodeJS.ErrnoException) => {
    const cause = code === "ENOENT" ? "no such program or folder" : code === "EACCES" ? "not executable" : code;
    fail("ScriptFailed", `could not be started: ${cause}`);
  });
  child.on("exit", (status, killer) => {
    const text = status === null ? `was ended by ${killer}` : `exited with status ${status}`;
    if (status !== 0) fault ??= { code: "ScriptFailed", text };
    child.stdin?.destroy();
    clearTimeout(timer);
    // The immediate lets a busy event loop read what is in the pipes first.
    const closePipes = () => [child.stdout?.destroy(), child.stderr?.destroy()];
    timer = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS);
  });
  return new Promise((resolve) => {
    child.on("close", () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", kill);
      const decode = (chunks: Buffer[]) => new TextDecoder().decode(Buffer.concat(chunks));
      resolve({ stdout: fault ? "" : decode(stdout), stderr: decode(stderr), fault });
    });
  });
}

function killGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // The whole group has ended already.
  }
}

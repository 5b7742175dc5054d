import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const bin = fileURLToPath(new URL("../../cli/bin.cjs", import.meta.url));

/** Starts a program in a folder that is its home too, so that no real configuration or store is in reach. */
export function isolated(home, program, args) {
  const [config, data] = [join(home, "config"), join(home, "data")];
  const env = {
    PATH: process.env.PATH,
    MOONFEED_DATABASE: process.env.MOONFEED_DATABASE,
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: config,
    XDG_DATA_HOME: data,
    APPDATA: config,
    LOCALAPPDATA: data,
  };
  const child = spawn(program, args, { cwd: home, env, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const changes = () => (output.stdout.match(/^\{"source".*\n/gm) ?? []).map((line) => JSON.parse(line));
  const result = once(child, "close").then(([status]) => ({
    status,
    ...output,
    changes: changes(),
    ids: changes().map(({ item }) => item.id),
  }));
  return { child, output, changes, result };
}

/** Starts the built command. */
export const start = (home, args) => isolated(home, process.execPath, [bin, ...args]);

/** Runs the built command to its end. */
export const run = (home, args) => start(home, args).result;

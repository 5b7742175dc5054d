import nodeModule from "node:module";
import { isAbsolute } from "node:path";

/** Runs the `moonfeed` command with these arguments, and leaves its status in `process.exitCode`. */
export async function runCli(args: string[]): Promise<void> {
  await keepCompiledCode();
  const { runProgram } = await import("./program.ts");
  await runProgram(args);
}

/** From 22.8, Node can keep what it compiles for the next run. It checks each entry, and does without if it must. */
async function keepCompiledCode(): Promise<void> {
  const { enableCompileCache } = nodeModule as { enableCompileCache?: (folder: string) => unknown };
  if (!enableCompileCache) return;
  // Node's default is in the temporary folder, where another user could put code for us to run.
  // A user with no home, as in some containers, makes this import throw or the path relative.
  const paths = await import("env-paths").catch(() => null);
  const folder = paths?.default("moonfeed", { suffix: "" }).cache ?? "";
  if (isAbsolute(folder)) enableCompileCache(folder);
}

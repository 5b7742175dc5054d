import { rmSync } from "node:fs";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { hash } from "@moonfeed/core/internal";
import { untilDone } from "./exit-hook.ts";

const WHOLE = { recursive: true, force: true };
let sweptFolder: string | undefined;

/** Runs `use` with the path of a file that only this user can read, and removes the file however that ends. */
export async function withPrivateFile<Result>(text: string, use: (path: string) => Promise<Result>): Promise<Result> {
  // Containers may share a temporary folder, but not their process ids.
  const prefix = `moonfeed-${hash(hostname())}-`;
  if (sweptFolder !== tmpdir()) {
    sweptFolder = tmpdir();
    await removeLeftovers(prefix);
  }
  const folder = await mkdtemp(join(tmpdir(), `${prefix}${process.pid}-`));
  return untilDone(
    () => rmSync(folder, WHOLE),
    async () => {
      const path = join(folder, "args.json");
      await writeFile(path, text, { mode: 0o600 });
      return use(path);
    },
  );
}

/** A process that was killed outright could not remove its own. Another user's are beyond us, and are left. */
async function removeLeftovers(prefix: string): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  const orphans = names.filter((name) => name.startsWith(prefix) && hasEnded(parseInt(name.slice(prefix.length), 10)));
  await Promise.allSettled(orphans.map((name) => rm(join(tmpdir(), name), WHOLE)));
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

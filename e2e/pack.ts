import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Packs the built packages once, into a folder outside the checkout that holds the tests' projects too. */
export default function pack({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "moonfeed-e2e-"));
  execFileSync(process.execPath, ["scripts/pack.js", scratch]);
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}

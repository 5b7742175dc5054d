import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateBytes } from "../generate.ts";
import { feedsmithReader, moonfeedReader, type Reader } from "../readers.ts";
import { type Contender, eachFile, type Suite } from "../suite.ts";

/** The import is part of the task, and so is timed. */
function cold(load: () => Promise<Reader>): Contender {
  return eachFile(async () => async (file) => (await load())(file.text));
}

function node(args: string[]): ReturnType<Contender> {
  const run = () => {
    // A variable such as NODE_EXTRA_CA_CERTS slows every start of Node, which would flatter the ratio.
    execFileSync(process.execPath, args, { env: {} });
    return 1;
  };
  return Promise.resolve([{ size: 1, run }]);
}

function inspect(): ReturnType<Contender> {
  const folder = mkdtempSync(join(tmpdir(), "moonfeed-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const feed = join(folder, "feed.xml");
  writeFileSync(feed, generateBytes(5, 1_000));
  return node([fileURLToPath(new URL("../bin.cjs", import.meta.resolve("moonfeed"))), "inspect", feed]);
}

const command = {
  generated: true,
  unit: "runs",
  contenders: { "moonfeed inspect": inspect, "node -e 0": () => node(["-e", "0"]) },
};

/** What the library and the command cost before anything is warm. */
export default [
  {
    title: "Import and first parse of the feed nearest to 50 KB",
    input: "nearest50Kb",
    once: true,
    contenders: { moonfeed: cold(moonfeedReader), feedsmith: cold(feedsmithReader) },
  },
  { title: "The command on a 5 KB file", ...command, childTime: true, wallTime: process.platform !== "linux" },
  { title: "The wait for that command", ...command, wallTime: true },
] satisfies Suite;

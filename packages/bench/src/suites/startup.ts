import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { generateFeed } from "../generate.ts";
import type { Contender, Suite } from "../suite.ts";

const BIN = fileURLToPath(new URL("../bin.js", import.meta.resolve("moonfeed")));

function node(...args: string[]): Contender {
  const input = Buffer.concat([...generateFeed(5, 1_000)]);
  const run = () => {
    // A variable such as NODE_EXTRA_CA_CERTS slows every start of Node, which would flatter the ratio.
    execFileSync(process.execPath, args, { env: {}, input: args.includes("-") ? input : undefined });
    return 1;
  };
  return async () => [{ size: 1, run }];
}

/** What the command costs on top of starting Node. */
export default [
  {
    title: "The command on a 5 KB feed",
    generated: true,
    wallTime: true,
    unit: "runs",
    contenders: { "node -e 0": node("-e", "0"), "moonfeed inspect": node(BIN, "inspect", "-") },
  },
] satisfies Suite;

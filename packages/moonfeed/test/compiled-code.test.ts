import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const program = `
  const { parse, writeFeed } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
  const body = "&lt;p&gt;Some &lt;a href='/a'&gt;text&lt;/a&gt;&lt;/p&gt;".repeat(20);
  const item = (_, id) => \`<item><guid isPermaLink="false">\${id}</guid><description>\${body}</description></item>\`;
  const head = "<title>T</title><link>https://example.org/</link><description>D</description>";
  const text = \`<rss version="2.0"><channel>\${head}\${Array.from({ length: 100 }, item).join("")}</channel></rss>\`;
  const work = () => void writeFeed(parse(text), "rss");
  for (let round = 0; round < 150; round++) work();
  setImmediate(gc);
`;

test("a full garbage collection between two feeds does not throw away the compiled code", () => {
  const flags = ["--expose-gc", "--trace-opt", "--trace-deopt", "--no-concurrent-recompilation", "--input-type=module"];
  const trace = execFileSync(process.execPath, [...flags, "-e", program], { encoding: "utf8", maxBuffer: 2 ** 26 });
  // Node's own module loader has compiled code too.
  const lines = trace.split("\n").filter((line) => !/URL|Path/.test(line));
  expect(lines.filter((line) => /completed .*\b(scanUnit|run)\b/.test(line))).not.toEqual([]);
  expect(lines.filter((line) => line.includes("weak objects"))).toEqual([]);
}, 60_000);

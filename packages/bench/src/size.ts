import { BUNDLES, checkBundle } from "./bundles.ts";

for (const limits of BUNDLES) {
  const { report, isOver } = await checkBundle(limits);
  console.log(report);
  if (isOver) process.exitCode = 1;
}

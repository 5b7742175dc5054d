import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** The unit of bundle sizes. */
export const KILOBYTE = 1_024;

/** For each export, in bytes minified and gzipped: the size aimed at, and the size past which the check fails. */
export const BUNDLES = [
  { name: "parseRss", from: "@moonfeed/rss/lean", target: 35 * KILOBYTE, budget: 56 * KILOBYTE },
  { name: "parseAtom", from: "@moonfeed/atom/lean", target: 35 * KILOBYTE, budget: 54.5 * KILOBYTE },
  { name: "parse", from: "moonfeed", target: 60 * KILOBYTE, budget: 80.5 * KILOBYTE },
  { name: "parseDateTime", from: "moonfeed", target: 4 * KILOBYTE, budget: 4.0625 * KILOBYTE },
];

/** What a browser downloads for one export. */
interface Bundle {
  code: string;
  gzipped: number;
  /** Minified bytes by package, largest first. Gzipped sizes do not add up. */
  packages: [name: string, bytes: number][];
}

/** Bundles one export of a built package, as an application would. */
export async function bundle(name: string, from = "moonfeed"): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${name} } from "${from}";`,
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    // The repository's own settings would lead to the source.
    tsconfigRaw: {},
    absWorkingDir: fileURLToPath(new URL("../../..", import.meta.url)),
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const packages = new Map<string, number>();
  for (const [path, { bytesInOutput }] of Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.entries(inputs),
  )) {
    const owner = /([^/]+)\/dist\//.exec(path)?.[1] ?? path;
    if (bytesInOutput > 0) packages.set(owner, (packages.get(owner) ?? 0) + bytesInOutput);
  }
  return {
    code: outputFiles.map(({ text }) => text).join(""),
    gzipped: gzipSync(Buffer.concat(outputFiles.map(({ contents }) => contents)), { level: 9 }).length,
    packages: [...packages].sort((a, b) => b[1] - a[1]),
  };
}

/** Holds one export's bundle to a budget, and says what is in it. */
export async function checkBundle({
  name,
  from,
  budget,
}: {
  name: string;
  from: string;
  budget: number;
}): Promise<{ report: string; isOver: boolean }> {
  const { gzipped, packages } = await bundle(name, from);
  const isOver = gzipped > budget;
  const verdict = `${Math.abs(budget - gzipped)} bytes ${isOver ? "OVER" : "under"} its budget`;
  const parts = packages.map(([owner, bytes]) => `${owner} ${kilobytes(bytes)}`).join(", ");
  return { report: `${name} of ${from}: ${kilobytes(gzipped)}, ${verdict}\n  before gzip: ${parts}`, isOver };
}

/** A size as text. */
export function kilobytes(bytes: number): string {
  return `${(bytes / KILOBYTE).toFixed(bytes < 10 * KILOBYTE ? 2 : 1)} KB`;
}

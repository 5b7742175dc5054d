import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** The unit of bundle sizes. */
export const KILOBYTE = 1_024;

/** For each export, in bytes minified and gzipped: the size aimed at, and the size past which the check fails. */
export const BUNDLES = [
  { name: "parseRss", target: 32 * KILOBYTE, budget: 69.25 * KILOBYTE },
  { name: "parse", target: 38 * KILOBYTE, budget: 72.5 * KILOBYTE },
  { name: "parseDateTime", target: 4 * KILOBYTE, budget: 4.0625 * KILOBYTE },
];

/** What a browser downloads for one export. */
interface Bundle {
  gzipped: number;
  /** Minified bytes by package, largest first. Gzipped sizes do not add up. */
  packages: [name: string, bytes: number][];
}

/** Bundles one export of the built `moonfeed`, as an application would. */
export async function bundle(name: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${name} } from "moonfeed";`,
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
    gzipped: gzipSync(Buffer.concat(outputFiles.map(({ contents }) => contents)), { level: 9 }).length,
    packages: [...packages].sort((a, b) => b[1] - a[1]),
  };
}

/** Holds one export's bundle to a budget, and says what is in it. */
export async function checkBundle({
  name,
  budget,
}: {
  name: string;
  budget: number;
}): Promise<{ report: string; isOver: boolean }> {
  const { gzipped, packages } = await bundle(name);
  const isOver = gzipped > budget;
  const verdict = `${Math.abs(budget - gzipped)} bytes ${isOver ? "OVER" : "under"} its budget`;
  const parts = packages.map(([owner, bytes]) => `${owner} ${kilobytes(bytes)}`).join(", ");
  return { report: `${name}: ${kilobytes(gzipped)}, ${verdict}\n  before gzip: ${parts}`, isOver };
}

/** A size as text. */
export function kilobytes(bytes: number): string {
  return `${(bytes / KILOBYTE).toFixed(bytes < 10 * KILOBYTE ? 2 : 1)} KB`;
}

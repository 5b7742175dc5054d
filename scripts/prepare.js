// Builds the root package for a git URL. npm runs it as `prepare`, and pnpm as `prepack`.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const { npm_execpath: client = "", npm_lifecycle_event: event } = process.env;
const isPnpm = basename(client).startsWith("pnpm");

// pnpm runs `prepare` after a developer's own install too, and npm follows `prepack` with `prepare`.
if (event === (isPnpm ? "prepack" : "prepare")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // These are meant for the outer install. Here they would leave the build's tools out, or put them elsewhere.
  const outer = /^(?:npm_config_(?:global|location|prefix|omit|production|only|dry_run|package_lock_only)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  // Under an outer pnpm, a script does not install by itself. Standard output is left to the client.
  for (const command of ["install --frozen-lockfile", "build"]) {
    execSync(`npx -y ${packageManager} ${command}`, { env, stdio: ["ignore", 2, 2] });
  }
}

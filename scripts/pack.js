// Writes a tarball of each built package to a folder.
import { execSync } from "node:child_process";
import { resolve } from "node:path";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: pnpm tarballs FOLDER");
  process.exit(2);
}
execSync('pnpm --filter "./packages/*" --filter "!./packages/bench" pack', {
  env: { ...process.env, npm_config_pack_destination: resolve(folder) },
  stdio: ["ignore", "ignore", "inherit"],
});
console.log(`The tarballs are in ${resolve(folder)}`);

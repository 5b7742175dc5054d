import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { inject } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const manifestOf = (name) => readJson(root, "packages", name, "package.json");

/** The folders of the packages that are published. */
export const PACKAGES = readdirSync(join(root, "packages")).filter((name) => !manifestOf(name).private);

/** A new user's environment: without the settings and the tools that `pnpm run` has added. It still reaches the registry. */
const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_registry)|^MOONFEED_|^NODE_(?!EXTRA_CA_CERTS)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** Runs a program and gives its output. If it fails, the error holds all that it printed. */
export async function run(cwd, program, args, env = {}) {
  const options = { cwd, env: { ...userEnv, ...env }, maxBuffer: 2 ** 26, timeout: 590_000 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export const npmInstall = (cwd, args, env = {}) =>
  run(cwd, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], env);

/** An empty project, but for a copy of the programs that the tests run. */
export function newProject() {
  const folder = mkdtempSync(join(inject("scratch"), "project-"));
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  cpSync(join(root, "e2e/programs"), folder, { recursive: true });
  return folder;
}

export function tarballOf(folder) {
  const { name, version } = manifestOf(folder);
  return join(inject("scratch"), `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

function withDependencies(name) {
  const names = Object.keys(manifestOf(name).dependencies ?? {}).filter((key) => key.startsWith("@moonfeed/"));
  return [name, ...names.flatMap((key) => withDependencies(key.split("/")[1]))];
}

/** A new project with these packages, and those that they depend on, installed from their tarballs. */
export async function projectWith(...names) {
  const folder = newProject();
  await npmInstall(folder, [...new Set(names.flatMap(withDependencies))].map(tarballOf));
  return folder;
}

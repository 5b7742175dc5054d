import { cpSync, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, inject, test } from "vitest";
import { expectCleanTarball, expectCommand, expectWholeLibrary, WEB_TYPES } from "./checks.ts";
import { newProject, npmInstall, readJson, root, run } from "./project.ts";

const { packageManager } = readJson(root, "package.json");
const pnpm = (cwd, args, env = {}) => run(cwd, "npx", ["-y", packageManager, ...args], env);
const repository = join(inject("scratch"), "repository");
const url = `git+${pathToFileURL(repository)}`;
const env = {};

// A repository of the working tree, so that changes are tested before they are committed.
beforeAll(async () => {
  const files = await run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) await run(repository, "git", args);
  // Each install builds its own clone. With the checkout's cache, no package is compiled a second time.
  const gitFolder = await run(root, "git", ["rev-parse", "--git-common-dir"]);
  env.TURBO_CACHE_DIR = resolve(root, gitFolder.trim(), "../.turbo/cache");
});

async function expectMoonfeed(project, types = WEB_TYPES) {
  const shipped = readdirSync(join(project, "node_modules/moonfeed")).filter((name) => name !== "node_modules");
  expect(shipped.sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
  await expectWholeLibrary(project, types);
  await expectCommand(project);
}

test("npm installs the library and the command, even for production", async () => {
  const project = newProject();
  await npmInstall(project, ["--omit=dev", url], { ...env, NODE_ENV: "production" });
  await expectMoonfeed(project);
});

test("pnpm installs the library and the command", async () => {
  const project = newProject();
  const commit = (await run(repository, "git", ["rev-parse", "HEAD"])).trim();
  await pnpm(project, ["add", `--allow-build=moonfeed@${url}#${commit}`, url], env);
  // The declarations are the same as npm's, and slow to check.
  await expectMoonfeed(project, [...WEB_TYPES, "--skipLibCheck"]);
});

test("npm installs the command globally", async () => {
  const project = newProject();
  await npmInstall(project, ["--global", "--install-links", "--prefix", join(project, "global"), url], env);
  await expectCommand(project, join(project, "global/bin/moonfeed"));
});

test("what a git URL installs passes publint and attw", async () => {
  const tarball = join(inject("scratch"), "root.tgz");
  // pnpm packs a manifest that has `bundleDependencies` only with this linker.
  await pnpm(root, ["pack", "--config.ignore-scripts=true", "--config.node-linker=hoisted", "--out", tarball]);
  await expectCleanTarball(tarball);
});

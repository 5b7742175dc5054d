import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { launchChromium } from "../testing/chromium.ts";
import { newProject, npmInstall, run } from "./project.ts";

/** Installs a runtime from npm, and gives the path of its program. */
async function install(name, version) {
  const folder = newProject();
  await npmInstall(folder, [`${name}@${version}`]);
  return join(folder, "node_modules/.bin", name);
}

/** With the test's server as the proxy, a name that got past the guard would arrive there and nowhere else. */
export function runProcess(program, flags, project, { origin }) {
  const proxy = { http_proxy: origin, HTTP_PROXY: origin, no_proxy: "127.0.0.1", NO_PROXY: "127.0.0.1" };
  const quiet = { DENO_NO_UPDATE_CHECK: "1", DENO_DIR: join(project, "deno"), DO_NOT_TRACK: "1" };
  return run(project, program, [...flags, "process.mjs", origin], { ...proxy, ...quiet });
}

function inProcess(name, version, flags = []) {
  return async (project, server) => runProcess(await install(name, version), flags, project, server);
}

async function bundle(project, entry, options) {
  const entryPoints = [join(project, entry)];
  return (await build({ entryPoints, bundle: true, format: "esm", write: false, ...options })).outputFiles[0].text;
}

/** The worker has no Node compatibility, and all its requests go to the test's server, whatever their host. */
async function inWorkerd(project, { origin, port }) {
  writeFileSync(join(project, "bundle.js"), await bundle(project, "worker.mjs", { conditions: ["workerd", "worker"] }));
  writeFileSync(
    join(project, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "server", external = (address = "127.0.0.1:${port}", http = ())),
      (name = "probe", worker = (
        modules = [(name = "bundle.js", esModule = embed "bundle.js")],
        compatibilityDate = "2025-09-01",
        compatibilityFlags = ["no_nodejs_compat"],
        bindings = [(name = "ORIGIN", text = "${origin}")],
        globalOutbound = "server",
      )),
    ]);`,
  );
  await run(project, await install("workerd", "1.20261217.1"), ["test", "config.capnp"]);
}

async function inChromium(project, { origin }) {
  const content = await bundle(project, "probe.mjs", { format: "iife", globalName: "program" });
  const browser = await launchChromium(["inside.test"]);
  try {
    const page = await browser.newPage();
    await page.goto(`${origin}/page`);
    await page.addScriptTag({ content });
    await page.evaluate("program.probe(location.origin)");
  } finally {
    await browser.close();
  }
}

/** Each runtime, what its address guard can see, and how to run the probe in it. Node 20 is the oldest supported. */
export const RUNTIMES = [
  { name: "Node 20", guard: "connection", probe: inProcess("node", "20.19.0") },
  { name: "Node 22", guard: "connection", probe: inProcess("node", "22.24.0") },
  { name: "Node 24", guard: "connection", probe: inProcess("node", "24.24.0") },
  { name: "Bun", guard: "lookup", probe: inProcess("bun", "1.5.0") },
  { name: "Deno", guard: "lookup", probe: inProcess("deno", "2.9.6", ["run", "--allow-net"]) },
  { name: "workerd", guard: "url", probe: inWorkerd },
  { name: "Chromium", guard: "url", probe: inChromium },
];

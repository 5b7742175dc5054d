import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  process.env.CHROMIUM_PATH || ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);

export const NO_CHROMIUM = "Chromium is not on PATH, and CHROMIUM_PATH is not set";

/** Whether to skip the tests that need a browser. `.ci/run` sets `REQUIRE_CHROMIUM`, so that they fail instead. */
export const skipsChromium = !executablePath && !process.env.REQUIRE_CHROMIUM;

/** Starts a browser that reaches nothing but loopback, to which `names` lead too. */
export function launchChromium(names = []) {
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const rules = [...names.map((name) => `MAP ${name} 127.0.0.1`), "MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1"];
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--host-resolver-rules=${rules.join(", ")}`,
  ];
  return chromium.launch({ executablePath, args });
}

import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.ts";
import { node } from "../../moonfeed/test/examples/setting.ts";
import { start } from "../../watch/test/command.ts";
import { range, rss, startOrigin } from "../../watch/test/origin.ts";
import { ownServer, soon } from "./workers.ts";

async function startReader(env) {
  const program = fileURLToPath(new URL("../../../examples/reader/server.js", import.meta.url));
  const running = node([program], folderWith(), {
    MOONFEED_DATABASE: process.env.MOONFEED_DATABASE,
    PORT: "0",
    ...env,
  });
  const base = await new Promise((resolve) =>
    running.child.stdout.once("data", (line) => resolve(/http\S+/.exec(line)[0])),
  );
  const signUp = async () => {
    const { token } = await (await fetch(`${base}/users`, { method: "POST" })).json();
    const headers = { authorization: `Bearer ${token}` };
    return async (path, body) => (await fetch(base + path, { headers, body, method: body ? "POST" : "GET" })).json();
  };
  return { running, base, signUp };
}

test("the reader subscribes its users to what they paste, polls a shared feed once, and pages each one's items", async () => {
  await ownServer();
  const origin = await startOrigin({
    "/": '<html><link rel="alternate" type="application/rss+xml" href="/shared">',
    "/shared": rss(range(1, 25)),
    "/own": rss([30]),
  });
  const { running, base, signUp } = await startReader({ ALLOW_PRIVATE: "1" });
  const [first, second, third] = [await signUp(), await signUp(), await signUp()];
  expect(await first("/feeds", origin.base)).toEqual(await second("/feeds", origin.url("/shared")));
  await second("/feeds", origin.url("/own"));
  origin.requests.length = 0;
  for (const _ of range(1, 2)) start(folderWith(), ["watch", "--quiet"]);

  const titles = async (user, path = "/items") => {
    const { items, next } = await user(path);
    return [items.map(({ title }) => Number(title.slice(5))), ...(next ? await titles(user, next) : [])];
  };
  await soon(async () =>
    expect(await titles(second)).toEqual([[30, ...range(7, 25).reverse()], range(1, 6).reverse()]),
  );
  expect(await titles(first)).toEqual([range(6, 25).reverse(), range(1, 5).reverse()]);
  expect(await titles(third)).toEqual([[]]);
  expect(origin.requests.map(({ path }) => path).sort()).toEqual(["/own", "/shared"]);
  expect((await fetch(`${base}/items`, { headers: { authorization: "Bearer guess" } })).status).toBe(401);
  running.child.kill("SIGTERM");
  expect(await running).toMatchObject({ status: 0, stderr: "" });

  const guarded = await (await startReader({})).signUp();
  expect(await guarded("/feeds", origin.url("/own"))).toEqual({ error: "BlockedAddress" });
  expect(await guarded("/feeds", "nonsense")).toEqual({ error: "InvalidUrl" });
});

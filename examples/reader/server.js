// Usage: MOONFEED_DATABASE=postgres://... node server.js
// It polls nothing itself. Any number of `moonfeed watch --quiet` on the same database do that.
import { createHash, randomUUID } from "node:crypto";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { bodyLimit } from "hono/body-limit";
import { FeedError } from "moonfeed";
import { discoverFeeds } from "moonfeed/fetch";
import { loadSettings, openWatcher, sourceFromUrl } from "moonfeed/watch";
import pg from "pg";

const { MOONFEED_DATABASE, HOST = "127.0.0.1", PORT = "8000" } = process.env;
if (!MOONFEED_DATABASE) {
  console.error("Usage: MOONFEED_DATABASE=postgres://... node server.js");
  process.exit(2);
}
// Strangers paste these URLs, so they must not reach your own network. Allow that only to try it on your machine.
const allowPrivate = process.env.ALLOW_PRIVATE === "1";

// The service's own tables are in the same database. MoonFeed keeps to its schema.
const db = new pg.Pool({ connectionString: MOONFEED_DATABASE }).on("error", ({ message }) => console.error(message));
await db.query(`create table if not exists users (id text primary key);
  create table if not exists follows (user_id text references users, label text, primary key (user_id, label))`);
const watcher = await openWatcher({ ...(await loadSettings(".")), sources: [] });

/** A user is known by a hash of their token. */
const idOf = (/** @type {string} */ token) => createHash("sha256").update(token).digest("hex");
const userOf = (/** @type {import("hono").Context} */ c) =>
  idOf(c.req.header("authorization")?.split(" ").at(-1) ?? "");

const app = new Hono();

app.post("/users", async (c) => {
  const token = randomUUID();
  await db.query("insert into users values ($1)", [idOf(token)]);
  return c.json({ token }, 201);
});

app.use(
  bearerAuth({
    async verifyToken(_token, c) {
      return (await db.query("select from users where id = $1", [userOf(c)])).rowCount === 1;
    },
  }),
);

app.post("/feeds", bodyLimit({ maxSize: 4096 }), async (c) => {
  const found = await discoverFeeds((await c.req.text()).trim(), { allowPrivate }).catch((error) => {
    if (error instanceof FeedError) return error;
    throw error;
  });
  if (found instanceof FeedError) return c.json({ error: found.code }, 422);
  if (!found[0]) return c.json({ error: "NoFeed" }, 422);
  // The label comes from the URL, so all who follow a feed share one source, and it is polled once.
  const source = sourceFromUrl(found[0].url, { allowPrivate });
  if (!(await watcher.source(source.label))) await watcher.add(source);
  await db.query("insert into follows values ($1, $2) on conflict do nothing", [userOf(c), source.label]);
  return c.json({ label: source.label }, 201);
});

app.get("/items", async (c) => {
  const { rows } = await db.query("select label from follows where user_id = $1", [userOf(c)]);
  const labels = rows.map(({ label }) => label);
  const { items, older } = await watcher.listItems({ labels, before: c.req.query("before"), maxItems: 20 });
  return c.json({
    items: items.map(({ feedTitle, item }) => ({ feed: feedTitle, title: item.title, url: item.url })),
    next: older && `/items?before=${older}`,
  });
});

const server = serve({ fetch: app.fetch, hostname: HOST, port: Number(PORT) }, ({ port }) =>
  console.log(`Listening at http://${HOST}:${port}`),
);
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => server.close(() => Promise.all([watcher.close(), db.end()])));
}

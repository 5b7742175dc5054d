// Usage: WEBHOOK_URL=... node bot.js [--once] FEED_URL...
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { postResource } from "moonfeed/fetch";
import { loadSettings, openWatcher, sourceFromUrl } from "moonfeed/watch";

const { values, positionals: urls } = parseArgs({ options: { once: { type: "boolean" } }, allowPositionals: true });
const webhook = process.env.WEBHOOK_URL;
if (!webhook || urls.length === 0) {
  console.error("Usage: WEBHOOK_URL=... node bot.js [--once] FEED_URL...");
  process.exit(2);
}

/** A title is the text of a stranger, and some chats read `<!channel>` as an order to notify everyone. */
const asChatText = (/** @type {string} */ text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

// These URLs are your own, so they may be private. Leave allowPrivate out for URLs that the chat's users give.
const sources = urls.map((url) => sourceFromUrl(url, { allowPrivate: true, intervalSeconds: 900 }));
const watcher = await openWatcher(
  { ...(await loadSettings(resolve("bot-store"))), sources },
  {
    deliver: {
      // If this throws, the change stays in the store and is tried again.
      async chat({ change, item }, signal) {
        if (change !== "added") return;
        // Others do so for `@everyone`, which a zero-width space breaks.
        const title = (item.title ?? "New post").replaceAll("@", "@\u200b");
        const text = asChatText(item.url ? `${title} ${item.url}` : title);
        await postResource(webhook, JSON.stringify({ text }), { allowPrivate: true, signal });
      },
    },
    onCheck: ({ label, error }) => error && console.error(label, error.message),
    onFault: (fault, label) => console.error(label, fault.message),
  },
);

if (values.once) {
  const { checks, undelivered } = await watcher.refresh();
  await watcher.close();
  if (undelivered.length > 0 || checks.some(({ error }) => error)) process.exitCode = 1;
} else {
  watcher.start();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => watcher.close());
}

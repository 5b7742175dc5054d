import { expect, test } from "vitest";
import { filled, item, rss, served, site } from "./served.ts";

async function sample(options) {
  const origin = await site({ "/news": rss([item("A"), item("B")]) });
  return filled(
    ["news", "broken"].map((label) => ({ origin: `${origin.url}/${label}`, label })),
    options,
  );
}

test.each([{}, { token: "t" }])(
  "under %j, /healthz answers anyone, and says when the store is gone",
  async (access) => {
    const { get, watcher } = await served([], access);
    expect(await get("/healthz", { host: "pod.example" })).toMatchObject({ status: 200, body: "ok\n" });
    await watcher.close();
    expect((await get("/healthz")).status).toBe(503);
  },
);

test("/status.json has the counts and each source, with its fault's code and cause", async () => {
  const { body, headers } = await (await sample()).get("/status.json");
  expect(headers["content-type"]).toBe("application/json; charset=utf-8");
  expect(JSON.parse(body)).toMatchObject({
    counts: { ok: 1, failing: 1, gone: 0 },
    itemCount: 2,
    targets: [],
    sources: [
      {
        label: "broken",
        health: "failing",
        error: { code: "HttpStatus", what: "There is nothing at this address (404)." },
      },
      { label: "news", title: "News", health: "ok", itemCount: 2, error: null },
    ],
  });
});

test("a health that is mistyped is refused, and does not give an empty list", async () => {
  const answer = await (await sample()).get("/status.json?health=failed");
  expect(answer).toMatchObject({ status: 400, body: expect.stringContaining("one of failing, gone, ok") });
});

test("/metrics has names that start with moonfeed_, and names no source", async () => {
  const { get } = await sample();
  await get("/read/nothing");
  const { body, headers } = await get("/metrics");
  expect(headers["content-type"]).toMatch(/^text\/plain; version=0\.0\.4/);
  const samples = body.split("\n").filter((line) => /^[^#]/.test(line));
  for (const line of samples) expect(line).toMatch(/^moonfeed_\w+(?:\{\w+="\w+"\})? [\d.e-]+$/);
  expect(samples).toEqual(
    expect.arrayContaining([
      'moonfeed_sources{health="failing"} 1',
      "moonfeed_items 2",
      'moonfeed_http_requests_total{status="404"} 1',
    ]),
  );
  expect(body).not.toMatch(/news|broken/);
});

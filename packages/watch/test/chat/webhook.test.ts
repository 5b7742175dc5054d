import { inspect } from "node:util";
import { FORMATS, toWebhook } from "@moonfeed/watch";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../../../testing/loopback.ts";
import { changeOf, signal } from "./changes.ts";
import { startNtfy, startReceiver } from "./services.ts";

const KEY = Buffer.from("a key of more than 24 bytes \xfb\xff", "latin1").toString("base64");
const change = changeOf({ title: "Måne 🌙" });
const failureOf = (url, options = {}) => toWebhook(url, options)(change, signal).catch((error) => error);

describe("json", () => {
  test("is the whole change, with the target's headers and no signature", async () => {
    const { url, messages, requests } = await startReceiver();
    await toWebhook(url, { headers: { Authorization: "Bearer abc" } })(change, signal);
    expect(messages).toEqual([change]);
    expect(requests[0].headers.authorization).toBe("Bearer abc");
    expect(requests[0].headers).not.toHaveProperty("webhook-signature");
  });

  test.each([`whsec_${KEY}`, KEY, `${KEY}\n`])("is signed with the secret %j", async (secret) => {
    const { url, messages } = await startReceiver(`whsec_${KEY}`);
    await toWebhook(url, { secret, headers: { "Webhook-Id": "other" } })(change, signal);
    expect(messages).toEqual([change]);
  });

  test("does not verify with another secret", async () => {
    const { url } = await startReceiver(`whsec_${KEY}`);
    expect(await failureOf(url, { secret: "whsec_b3RoZXI=" })).toMatchObject({ code: "HttpStatus", status: 400 });
  });

  test("has the same id at each attempt, and that attempt's time", async () => {
    const { url, requests } = await startReceiver(KEY);
    const deliver = toWebhook(url, { secret: KEY });
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    for (const time of [1_000_900, 9_000_000]) {
      vi.setSystemTime(time);
      await deliver(change, signal);
    }
    expect(requests.map(({ headers }) => [headers["webhook-id"], headers["webhook-timestamp"]])).toEqual([
      ["change-1", "1000"],
      ["change-1", "9000"],
    ]);
  });
});

test.each([
  { format: "s3cret" },
  { format: "constructor" },
  { format: "slack", secret: "s3cretAA" },
  { secret: "whsec_s3cret!" },
  { secret: "s3cret words" },
  { secret: "s3cretAAA" },
  { secret: "whsec_" },
  { secret: "" },
  { secret: 1234 },
  { headers: { Authorization: "s3cret\r\nA: b" } },
  { headers: { "Bearer s3cret": "" } },
  { headers: "s3cret" },
  { headers: new Map([["a", "s3cret"]]) },
  { timeoutMs: 0 },
])("%j is refused at once, unquoted", (options) => {
  expect(() => toWebhook("https://example.org/hook", options)).toThrow(
    expect.objectContaining({ code: "InvalidOption", message: expect.not.stringContaining("s3cret") }),
  );
});

describe("a failure", () => {
  async function refusal(answer, { path = "", ...options } = {}) {
    const service = await startNtfy();
    service.answers.push(answer);
    const error = await failureOf(service.url.replace("//", "//ann:hunter2@") + path, options);
    const { host } = new URL(service.url);
    return { error, message: error.message.replace(host, "HOST") };
  }

  test.each(FORMATS)("of %s has the host, the status and the server's reason", async (format) => {
    const { error, message } = await refusal({ status: 410, body: "channel_is_archived\n" }, { format });
    expect(error).toMatchObject({ code: "HttpStatus", status: 410, retryAfterSeconds: null });
    expect(message).toBe("HOST answered with HTTP 410: channel_is_archived");
  });

  test.each([
    ["", ""],
    ["one\r\n\x1b[31mtwo\\u0007\u202e", ": one [31mtwo"],
    ["<html><style>p{}</style><h1>Bad gateway</h1><p>Try later", ": Bad gateway Try later"],
    ["word ".repeat(9999), `: ${"word ".repeat(60).trim()}…`],
  ])("has its reason on one short line (%#)", async (body, reason) => {
    expect((await refusal({ status: 502, body })).message).toBe(`HOST answered with HTTP 502${reason}`);
  });

  test.each([
    [{ "retry-after": "7" }, 7],
    [{}, 2],
  ])("with the headers %j asks for a wait of %i s", async (headers, seconds) => {
    const body = '{"message": "You are being rate limited.", "retry_after": 1.25, "global": false}';
    const { error } = await refusal({ status: 429, headers, body }, { format: "discord" });
    expect(error).toMatchObject({ code: "HttpStatus", status: 429, retryAfterSeconds: seconds });
  });

  test.each([
    ["Cannot POST /mytopic/m%C3%A5ne?auth=q+r%2Fs", "Cannot POST /***/***?***"],
    ['{"path":"\\/MyTopic\\/m\\u00e5ne"}', '{"path":"/***/***"}'],
    ["login?next=%2Fmytopic", "login?next=/***"],
    ["invalid_auth: q r/s", "invalid_auth: ***"],
    ["<p>tk_a&amp;b is unknown", "*** is unknown"],
    ["session crumb has ended", "session *** has ended"],
    [`ann cannot use hunter2 or ${btoa("ann:hunter2")}`, "*** cannot use *** or ***"],
    [`No${" ".repeat(2040)}mytopic`, "No"],
  ])("hides what the server repeats of the request (%#)", async (body, reason) => {
    const headers = { "X-Key": "Bearer tk_a&b", Cookie: "a1=b2; sid=crumb" };
    const { error, message } = await refusal({ status: 403, body }, { path: "/måne?auth=q+r%2Fs", headers });
    expect(message).toBe(`HOST answered with HTTP 403: ${reason}`);
    expect(inspect(error)).not.toMatch(/mytopic|hunter2/i);
  });

  test.each([
    ["Timeout", () => {}],
    ["Network", (request) => request.socket.destroy()],
    ["HttpStatus", (_, response) => response.writeHead(302, { location: "/mytopic/" }).end()],
  ])("with the code %s shows only the host", async (code, handler) => {
    const origin = await listen(handler);
    const error = await failureOf(`${origin}/mytopic?plain=word`, { timeoutMs: code === "Timeout" ? 50 : undefined });
    expect(error).toMatchObject({ code, message: expect.stringContaining(new URL(origin).host) });
    expect(inspect(error)).not.toMatch(/mytopic|plain|word/);
  });

  test("is the signal's reason when the watcher stops", async () => {
    const stop = new AbortController();
    const reason = new Error("Stopped");
    const origin = await listen(() => stop.abort(reason));
    await expect(toWebhook(origin)(change, stop.signal)).rejects.toBe(reason);
  });
});

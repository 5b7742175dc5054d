import { unescape as decodePercents } from "node:querystring";
import { redactUrl } from "@moonfeed/fetch/internal";
import { htmlToText } from "@moonfeed/html";
import { FeedError } from "@moonfeed/model";
import { oneLine, shorten } from "./line.ts";

const MAX_REASON = 300;
/** An error holds the first 2 KB of an answer, less a cut character. */
const CUT_BODY_BYTES = 2045;

/** A failed post's error, with the server's reason. It shows no more of the URL than its host, and no header's value. */
export function webhookError(error: FeedError, url: URL, headers: Readonly<Record<string, string>>): FeedError {
  const { code, status, body } = error;
  const hide = hider(secretsOf(url, headers));
  const retryAfterSeconds = error.retryAfterSeconds ?? retryAfterIn(body);
  if (status === null) {
    const message = error.message.split(redactUrl(url)).map(hide).join(url.host);
    const cause = error.cause instanceof Error && "code" in error.cause ? { cause: { code: error.cause.code } } : {};
    return new FeedError(code, message, cause);
  }
  const wait = retryAfterSeconds === null ? "" : `, and asks for a wait of ${retryAfterSeconds} s`;
  const reason = shorten(hide(textOf(body ?? "")), MAX_REASON);
  const message = `${url.host} answered with HTTP ${status}${wait}${reason && `: ${reason}`}`;
  return new FeedError(code, message, { status, retryAfterSeconds });
}

/** Discord's, in seconds with a fraction. */
function retryAfterIn(body: string | null): number | null {
  const seconds = body?.match(/"retry_after"\s*:\s*(\d{1,9}(?:\.\d+)?)\s*[,}]/)?.[1];
  return seconds === undefined ? null : Math.ceil(Number(seconds));
}

function textOf(body: string): string {
  // The start of a secret, where the answer was cut, would not be known for one.
  const whole = Buffer.byteLength(body) < CUT_BODY_BYTES ? body : body.replace(/[^\s"/<>]+$/, "");
  return unescaped(/^\s*</.test(whole) ? htmlToText(whole) : whole);
}

/** One line without the escapes of URLs and JSON, so that a secret is found however a server spells it. */
function unescaped(text: string): string {
  const fromJson = (sequence: string): string => JSON.parse(`"${sequence}"`);
  return oneLine(decodePercents(text.replace(/\\(?:u[\da-fA-F]{4}|["\\/nrt])/g, fromJson)));
}

/** Each part that a server could repeat on its own: a topic, a token without its `Bearer`, a cookie's value. */
function secretsOf({ pathname, search, username, password }: URL, headers: Record<string, string>): string[] {
  const basic = username || password ? Buffer.from(decodePercents(`${username}:${password}`)).toString("base64") : "";
  const query = search.slice(1).split("&");
  const words = Object.values(headers).flatMap((value) => value.split(/[\s;,]+/));
  const values = [...query, ...words].map((pair) => pair.replace(/^[^=]*=(?=[^=])/, ""));
  const parts = [...pathname.split("/"), username, password, basic, ...query, ...words, ...values];
  return parts.flatMap((part) => [part, part.replaceAll("+", " ")]).map(unescaped);
}

function hider(secrets: string[]): (text: string) => string {
  const patterns = secrets
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((secret) => {
      const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      // A part such as `a` or `api` is in many words by chance.
      return secret.length < 4 ? `(?<![a-z\\d])${literal}(?![a-z\\d])` : literal;
    });
  return (text) => (patterns.length === 0 ? text : text.replace(new RegExp(patterns.join("|"), "gi"), "***"));
}

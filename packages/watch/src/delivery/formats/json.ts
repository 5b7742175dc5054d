import { createHmac } from "node:crypto";
import { refuseOption } from "@moonfeed/core/internal";
import type { Change } from "../../types.ts";
import type { Post } from "./post.ts";

/** `Buffer` skips what is not base64, and would make some other key of it. */
const SECRET = /^(?:whsec_)?((?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}(?:==)?|[A-Za-z\d+/]{3}=?)?)$/;

/** The key in a secret of Standard Webhooks. As in its libraries, the prefix is optional and base64 is not. */
export function signingKey(secret: string): Uint8Array {
  const base64 = typeof secret === "string" && SECRET.exec(secret.trim())?.[1];
  if (!base64) refuseOption("secret", 'base64, with or without "whsec_" before it');
  return Buffer.from(base64, "base64");
}

/** The whole change. With a key it is signed, for the time of this attempt. */
export function jsonPost(change: Change, key: Uint8Array | null): Post {
  const body = JSON.stringify(change);
  if (key === null) return { body };
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac("sha256", key).update(`${change.id}.${timestamp}.${body}`).digest("base64");
  return {
    body,
    headers: { "webhook-id": change.id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` },
  };
}

import { hash } from "node:crypto";

/** A short, URL-safe digest. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 22);
}

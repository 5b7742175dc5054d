import { hash } from "node:crypto";

/** A short, URL-safe SHA-256, for texts that hold a secret or that a stranger could make collide. Stores keep these. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 22);
}

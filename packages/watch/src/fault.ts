import type { Fault } from "./types.ts";

/** An error as plain data. */
export function toFault(error: unknown, otherCode = "InternalError"): Fault {
  const { code, message } = Object(error) as { code?: unknown; message?: unknown };
  return { code: typeof code === "string" ? code : otherCode, message: String(message ?? error) };
}

import type { TargetDefinition, WebhookFormat } from "@moonfeed/watch/internal";
import { Failure } from "../failure.ts";
import type { AnnounceFlags } from "./flags.ts";

/** The targets that the flags name. They are known by position, so a corrected URL gets what was owed. */
export function targets({
  exec = [],
  webhook = [],
  format = [],
  updates,
}: AnnounceFlags): Record<string, TargetDefinition> {
  if (format.length > 0 && (webhook.length === 0 || (format.length > 1 && format.length !== webhook.length))) {
    throw new Failure("InvalidUsage", "Give one --format for all of the --webhook flags, or one for each.");
  }
  const nameOf = (flag: string, index: number) => (index === 0 ? flag : `${flag}-${index + 1}`);
  return Object.fromEntries([
    ...exec.map((command, index) => [nameOf("--exec", index), { exec: command }]),
    ...webhook.map((url, index) => [
      nameOf("--webhook", index),
      { url, format: (format[index] ?? format[0]) as WebhookFormat | undefined, updates },
    ]),
  ]);
}

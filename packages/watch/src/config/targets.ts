import * as v from "valibot";
import { toWebhook } from "../delivery/webhook.ts";
import type { TargetDefinition } from "./types.ts";
import { check, closedObject, filledText, flag, headers, mistake } from "./values.ts";

/** What the command calls the targets of its flags, which are known by their position. */
const FLAG_TARGET = /^--(?:webhook|exec)(?:-\d+)?$/;
const NAME = /^(?!-|stdout\b)[^\p{Cc}\p{Cs}]{1,100}$/u;

/** Checks the `targets` of a `moonfeed.json`. */
export function readTargets(written: object, file: string): Record<string, TargetDefinition> {
  const schema = closedObject({
    url: v.nullish(filledText()),
    exec: v.nullish(filledText()),
    format: v.nullish(filledText()),
    headers: v.nullish(headers()),
    secret: v.nullish(filledText()),
    updates: v.nullish(flag()),
  });
  const entries = Object.entries(written).map(([name, entry]) => {
    const place = `${file}, target ${JSON.stringify(name.slice(0, 100))}`;
    if (!NAME.test(name))
      throw mistake(place, 'a name has 1 to 100 characters, and does not start with "-" or "stdout"');
    const given = Object.entries(check(schema, entry, place)).filter(([, value]) => value != null);
    const target = Object.fromEntries(given) as TargetDefinition;
    if ("url" in target === "exec" in target) throw mistake(place, 'needs either "url" or "exec"');
    if ("exec" in target) {
      if (given.length > 1) throw mistake(place, '"exec" takes no other keys: a command gets each change as JSON');
    } else {
      try {
        toWebhook(target.url, target);
      } catch (error) {
        throw mistake(place, (error as Error).message);
      }
    }
    return [name, target];
  });
  return Object.fromEntries(entries);
}

/** What is wrong with a source's `to`, if anything is. Its changes would silently go nowhere. */
export function unknownTarget(to: readonly string[] | undefined, names: readonly string[]): string | undefined {
  const unknown = to?.find((name) => !names.includes(name) && !FLAG_TARGET.test(name));
  // The name is left out, since it may be a webhook's URL.
  return unknown && `"to" names a target that does not exist. The targets are: ${names.join(", ") || "none"}`;
}

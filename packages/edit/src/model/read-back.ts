import { tryParseDateTime } from "@moonfeed/datetime";
import { isBlank, isGroup, same, secondsOf, type Values } from "./values.ts";

/**
 * Whether a value that was read back is the one that was given. With `written`, which is what the writer's own output
 * reads back as, the writer's spelling counts too: a URL made absolute, a name split from its address, a type filled in.
 */
export function isReadBack(given: unknown, read: unknown, written?: { value: unknown }): boolean {
  if (given === read) return true;
  const inner = (key: string | number) => written && { value: (written.value as Values | null)?.[key] };
  const isList = Array.isArray(given) && Array.isArray(read);
  // A writer may fold repeats, so a list may be shorter. A longer one means that a removed entry came back by a fallback.
  if (isList && read.length >= given.length) {
    return read.length === given.length && read.every((each, index) => isReadBack(given[index], each, inner(index)));
  }
  if (written !== undefined && same(written.value, read)) return true;
  if (isBlank(given) || isBlank(read)) return isBlank(given) && isBlank(read);
  if (isGroup(read)) {
    const isThere = (key: string) => isReadBack((given as Values)[key], read[key], inner(key));
    return isGroup(given) && Object.keys(given).every((key) => given[key] === undefined || isThere(key));
  }
  const seconds = secondsOf(read);
  if (seconds !== null) return seconds === secondsOf(typeof given === "string" ? tryParseDateTime(given) : given);
  return typeof given === "string" && given.trim() === read;
}

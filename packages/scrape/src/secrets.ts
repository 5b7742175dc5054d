import { stripVTControlCharacters } from "node:util";
import { redactText } from "@moonfeed/fetch";
import type { ScrapeSource } from "./source.ts";

const SECRET_KEY = /key|token|secret|pass|auth(?!or$)|cookie|session|credential/i;
const MAX_SHOWN = 2000;

/** What a script said, as one short line that is fit for a log or a page. It was given the source and this URL. */
export function printable(text: string, source: ScrapeSource, url: string): string {
  // Controls go first, since one inside a secret would hide it from the search.
  const line = stripVTControlCharacters(text)
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .trim();
  const redacted = redactText(line, [source.origin, url], secretsIn(source, false).flatMap(spellings));
  // JavaScript puts the cause of a crash first, and Python last.
  const half = MAX_SHOWN / 2;
  return redacted.length > MAX_SHOWN ? `${redacted.slice(0, half)} … ${redacted.slice(-half)}` : redacted;
}

/** The values of headers, and of keys and arguments that are named like secrets, at any depth. */
function secretsIn(value: unknown, isSecret: boolean): string[] {
  if (typeof value !== "object" || value === null) return isSecret ? [String(value)] : [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === "selectors") return [];
    if (key === "extractor" && Array.isArray(inner)) return secretArguments(inner);
    return secretsIn(inner, isSecret || key === "headers" || SECRET_KEY.test(key));
  });
}

function secretArguments(command: string[]): string[] {
  return command.flatMap((argument, index) => {
    const [, name = command[index - 1] ?? "", value = argument] = /^(-[^=]*)=(.*)$/s.exec(argument) ?? [];
    return name.startsWith("-") && SECRET_KEY.test(name) ? [value] : [];
  });
}

/** A script may print a secret as JSON, or only the part after `Bearer` or a cookie's name. */
function spellings(secret: string): string[] {
  const parts = secret
    .split(";")
    .map((part) => part.trim().replace(/^(?:(?:Basic|Bearer|Token) +|[^=]+=(?=[^=]))/i, ""));
  return [secret, JSON.stringify(secret).slice(1, -1), ...parts];
}

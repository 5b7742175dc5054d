import type { Feed } from "@moonfeed/model";
import { counted } from "./counted.ts";
import type { Input } from "./input.ts";
import { printNotice } from "./output.ts";

const GUESS = "links repeat a part of a fetched address that looks like a token. If it is one, give it as --secret";
const urlsOf = ({ fetched }: Input) => (fetched ? [fetched.url, fetched.resource.url] : []);

/** An input's feed without its address and the known secrets of all inputs. It says what went, and what may be left. */
export async function keepPrivate(feed: Feed, input: Input, all: Input[], listed: string[] = []): Promise<Feed> {
  const urls = all.flatMap(urlsOf);
  if (urls.length + listed.length === 0) return feed;
  const { knownSecrets, tokenLikeParts, withoutAddress, withoutSecrets } = await import("@moonfeed/fetch/internal");
  const secrets = [...knownSecrets(urls), ...listed];
  const clean = withoutAddress({ ...feed, diagnostics: [] }, urlsOf(input), { secrets });
  const { length } = feed.items.filter((item, index) => item !== clean.items[index]);
  const keys = (Object.keys(feed) as (keyof Feed)[]).filter((key) => feed[key] && feed[key] !== clean[key]);
  const places = keys
    .filter((key) => !/^(?:items|diagnostics|feedUrl|links)$/.test(key))
    .map((key) => `the feed's ${key}`);
  if (length > 0) places.unshift(counted(length, "item"));
  if (places.length > 0) printNotice(`${input.name}: removed a secret from ${places.join(", ")}`);
  const guesses = urls.flatMap((url) => tokenLikeParts(new URL(url)));
  if (withoutSecrets(clean, guesses) !== clean) printNotice(`${input.name}: ${GUESS}`);
  return clean;
}

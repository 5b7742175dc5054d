import { isWebUrl, parsePerson } from "@moonfeed/core/internal";
import { tryParseDateTime } from "@moonfeed/datetime";
import * as v from "valibot";
import type { WatchSource } from "./types.ts";
import { object, optionalText, whole } from "./values.ts";

/** As RSS spells them, in the order of `getUTCDay`. */
export const DAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** The RSS channel's keys. Their shapes are scrapyard's, which spells numbers as strings and absence as `null` or `""`. */
export function channelEntries() {
  const text = optionalText();
  const count = v.pipe(
    v.optional(v.unknown()),
    v.transform((value) => (typeof value === "string" && value.trim() === "" ? null : value)),
    v.nullish(whole(0)),
  );
  const url = v.pipe(
    text,
    v.transform((value) => (value && isWebUrl(value) ? value : null)),
  );
  const date = v.pipe(
    text,
    v.check((value) => value === null || readDate(value) !== null, "must be a date"),
  );
  const day = v.pipe(
    v.string("must be a string"),
    v.transform((name) => DAYS.find((known) => known.toLowerCase() === name.trim().toLowerCase()) ?? name),
    v.picklist(DAYS, 'must be a day, such as "Monday"'),
  );
  const category = v.union(
    [v.string(), object({ name: v.string() })],
    'must be a name, or an object such as { "name": "News" }',
  );
  const list = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item, "must be a list"));
  const part = <Entries extends v.ObjectEntries>(entries: Entries) => v.nullish(object(entries));
  return {
    title: text,
    link: url,
    description: text,
    language: text,
    copyright: text,
    managingEditor: text,
    webMaster: text,
    pubDate: date,
    lastBuildDate: date,
    category: list(category),
    generator: text,
    docs: url,
    cloud: part({ domain: text, port: count, path: text, registerProcedure: text, protocol: text }),
    rating: text,
    ttl: count,
    image: part({ url, title: text, link: url, description: text, width: count, height: count }),
    textInput: part({ title: text, description: text, name: text, link: url }),
    skipHours: list(whole(0, 24)),
    skipDays: list(day),
  };
}

type ChannelKeys = v.InferOutput<v.ObjectSchema<ReturnType<typeof channelEntries>, undefined>>;

/** The fields of the model that these keys set. */
export function toChannel(keys: ChannelKeys): WatchSource["channel"] {
  const { cloud, image, textInput, managingEditor, pubDate, lastBuildDate } = keys;
  const editor = managingEditor ? parsePerson(managingEditor) : null;
  return given({
    title: keys.title,
    homePageUrl: keys.link,
    description: keys.description,
    language: keys.language,
    rights: keys.copyright,
    authors: editor && [editor],
    published: pubDate,
    publishedAt: pubDate ? readDate(pubDate) : null,
    updated: lastBuildDate,
    updatedAt: lastBuildDate ? readDate(lastBuildDate) : null,
    categories: keys.category && [...new Set(keys.category.map((one) => (typeof one === "string" ? one : one.name)))],
    generator: keys.generator,
    ttlMinutes: keys.ttl,
    image: image?.url,
    rss: given({
      docs: keys.docs,
      managingEditor,
      webMaster: keys.webMaster,
      rating: keys.rating,
      cloud: cloud && pick(cloud, ["domain", "port", "path", "registerProcedure", "protocol"]),
      image: image && pick(image, ["url", "title", "link", "description", "width", "height"]),
      textInput: textInput && pick(textInput, ["title", "description", "name", "link"]),
      skipHours: keys.skipHours?.map((hour) => hour % 24),
      skipDays: keys.skipDays,
    }),
  });
}

function readDate(text: string) {
  const date = tryParseDateTime(text);
  return "unixSeconds" in date ? date : null;
}

function given<T extends object>(fields: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as never;
}

function pick<T, Key extends keyof T>(from: T, keys: Key[]): { [K in Key]-?: NonNullable<T[K]> | null } {
  return Object.fromEntries(keys.map((key) => [key, from[key] ?? null])) as never;
}

// Checked by tsc, never run.
import {
  type Coordinates,
  type DateTime,
  defineExtension,
  defineNamespace,
  type Extension,
  type Feed,
  type FeedItem,
  geoShapes,
  type Media,
  parse,
  parseAtom,
  parseRss,
  parseStream,
  torznab,
  type UnknownElement,
  unknownElements,
  writeRss,
} from "moonfeed";
import { expectTypeOf } from "vitest";

declare const plain: Feed;
expectTypeOf(plain.items[0]?.extensions.youtube?.videoId).toEqualTypeOf<string | null | undefined>();
expectTypeOf(plain.extensions.media).toEqualTypeOf<Media | undefined>();
expectTypeOf(plain.extensions._custom).toBeUnknown();
expectTypeOf(parse("")).toExtend<Feed>();

const shop = defineExtension({
  name: "shop",
  feed: (feed) => feed.text("currency"),
  item: (item) => ({ price: Number(item.text("price")) }),
});

const feeds = [
  parse("", { extensions: [shop, unknownElements, { name: "tags", item: (item) => item.all("tag").length }] }),
  parseRss("", { extensions: [shop, unknownElements, { name: "tags", item: (item) => item.all("tag").length }] }),
  parseAtom("", { extensions: [shop, unknownElements, { name: "tags", item: (item) => item.all("tag").length }] }),
] as const;
feeds satisfies readonly Feed[];
for (const { extensions, items } of feeds) {
  expectTypeOf(extensions.shop).toEqualTypeOf<string | undefined>();
  expectTypeOf(extensions.tags).toBeUndefined();
  expectTypeOf(extensions.unknown).toEqualTypeOf<UnknownElement[] | undefined>();
  expectTypeOf(items[0]?.extensions.shop).toEqualTypeOf<{ price: number } | undefined>();
  expectTypeOf(items[0]?.extensions.tags).toEqualTypeOf<number | undefined>();
  expectTypeOf(items[0]?.extensions.media).toEqualTypeOf<Media | undefined>();
}

const stream = parseStream([""], {
  extensions: [shop, { name: "logo", feed: (feed, { url }) => url(feed.text("logo"), feed), item: () => 1 + 1 }],
});
expectTypeOf(stream.feed?.extensions.logo).toEqualTypeOf<string | undefined>();
for await (const item of stream) {
  item satisfies FeedItem;
  expectTypeOf(item.extensions.shop).toEqualTypeOf<{ price: number } | undefined>();
  expectTypeOf(item.extensions.logo).toEqualTypeOf<number | undefined>();
}

const kept = [shop, defineExtension({ name: "sku", item: (item) => item.text("sku") })];
expectTypeOf(parse("", { extensions: kept }).items[0]?.extensions.sku).toEqualTypeOf<string | undefined>();

const replaced = parse("", { extensions: [{ name: "media", item: (item) => item.text("medium") }] });
expectTypeOf(replaced.items[0]?.extensions.media).toEqualTypeOf<string | undefined>();

declare const untyped: Extension[];
parse("", { extensions: untyped }) satisfies Feed;

const google = defineNamespace({
  prefix: "g",
  uri: "http://base.google.com/ns/1.0",
  item: {
    price: { type: "number", attributes: { currency: "text" } },
    expires: "date",
    image: ["url"],
    isNew: "present",
  },
});
const offers = parse("", { extensions: [google, geoShapes, torznab] });
expectTypeOf(offers.items[0]?.extensions.g).toEqualTypeOf<
  | {
      price: { value: number | null; currency: string | null } | null;
      expires: DateTime | null;
      image: string[];
      isNew: boolean;
    }
  | undefined
>();
expectTypeOf(offers.extensions.g).toBeUndefined();
expectTypeOf(offers.extensions.geoShapes?.line).toEqualTypeOf<Coordinates[] | null | undefined>();
expectTypeOf(offers.items[0]?.extensions.torznab?.attr[0]?.name).toEqualTypeOf<string | null | undefined>();
writeRss(offers, { extensions: [google, geoShapes, torznab, unknownElements] });
// @ts-expect-error A type must be one of those that are listed.
defineNamespace({ prefix: "p", uri: "urn:p", item: { a: "float" } });

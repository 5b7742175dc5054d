import { itemFilter } from "@moonfeed/edit/internal";
import { redactUrl, withoutSecrets } from "@moonfeed/fetch/internal";
import type { Feed, FeedItem, RssChannel } from "@moonfeed/model";
import type { Channel, WatchSource } from "../config/types.ts";
import { digest } from "../digest.ts";
import { isIdle, nextCheckAt } from "../schedule/next-check.ts";
import { isPrivateSource, storedSecrets } from "../sources/secrets.ts";
import type { SourceRecord } from "../store/sources.ts";
import { keptLength } from "../store/state.ts";
import type { SourceSummary } from "../types.ts";

/** A source's feed: what is stored, under what the configuration says. */
export function toFeed(source: WatchSource, stored?: { channel: Partial<Channel>; items: FeedItem[] }): Feed {
  const { rss, ...configured } = source.channel;
  const channel = { ...emptyChannel(), ...stored?.channel };
  const hasRss = channel.rss !== null || Object.keys(rss ?? {}).length > 0;
  return {
    ...channel,
    ...(configured.description && { descriptionHtml: null }),
    ...configured,
    title: configured.title ?? channel.title ?? source.label,
    rss: hasRss ? { ...emptyRss(), ...channel.rss, ...rss } : null,
    items: stored?.items.filter(itemFilter(source.filter)) ?? [],
    diagnostics: [],
  };
}

/** How a source is doing. */
export function toSummary(record: SourceRecord, restWhenIdle: boolean): SourceSummary {
  const { source, state, askedAt } = record;
  const isResting = restWhenIdle && isIdle(source, askedAt);
  const secrets = storedSecrets(record);
  const homePageUrl = source.channel.homePageUrl ?? state.homePageUrl;
  const texts = { origin: redactUrl(source.origin), homePageUrl, folders: source.folders ?? [] };
  const polled = state.error ? "failing" : isResting ? "resting" : state.checkedAt === null ? "new" : "ok";
  const maxLength = keptLength(source, state);
  const itemCount = Math.min(state.itemCount, maxLength);
  return {
    label: source.label,
    kind: source.kind,
    title: titleOf(record, secrets),
    ...withoutSecrets(texts, secrets),
    isPrivate: isPrivateSource(source),
    health: source.enabled === false ? "disabled" : state.isGone ? "gone" : polled,
    error: state.error,
    warning: state.warning,
    failures: state.failures,
    lastCheckAt: state.checkedAt,
    lastSuccessAt: state.succeededAt,
    nextCheckAt: isResting ? null : nextCheckAt(source, state, Date.now()),
    itemCount,
    cutCount: itemCount < maxLength ? 0 : state.seenCount - itemCount,
    version: digest(state.contentKey + viewKey(source)),
  };
}

/** What a source is called, without these secrets. */
export function titleOf({ source, state }: SourceRecord, secrets: string[]): string {
  return withoutSecrets(source.channel.title ?? state.title, secrets) ?? source.label;
}

/** Stands for all of a source's configuration that bears on its served feed. */
export function viewKey({ label, maxLength, sort, channel, filter, secrets, private: isPrivate }: WatchSource): string {
  return JSON.stringify([label, maxLength, sort, channel, filter, secrets, isPrivate]);
}

/** A channel of which nothing is known. */
export function emptyChannel(): Channel {
  return {
    format: "rss",
    version: "2.0",
    id: null,
    title: null,
    description: null,
    descriptionHtml: null,
    homePageUrl: null,
    feedUrl: null,
    language: null,
    rights: null,
    image: null,
    icon: null,
    generator: null,
    generatorUrl: null,
    generatorVersion: null,
    stylesheets: [],
    expired: null,
    userComment: null,
    categoryDetails: [],
    ttlMinutes: null,
    published: null,
    updated: null,
    publishedAt: null,
    updatedAt: null,
    authors: [],
    contributors: [],
    categories: [],
    links: [],
    podcast: null,
    rss: null,
    extensions: {},
  };
}

function emptyRss(): RssChannel {
  return {
    docs: null,
    managingEditor: null,
    webMaster: null,
    rating: null,
    cloud: null,
    skipHours: [],
    skipDays: [],
    textInput: null,
    image: null,
  };
}

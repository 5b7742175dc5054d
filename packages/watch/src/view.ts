import { itemFilter } from "@moonfeed/edit";
import { redactUrl, withoutSecrets } from "@moonfeed/fetch";
import type { Feed, FeedItem, RssChannel } from "@moonfeed/model";
import type { Channel, WatchSource } from "./config/types.ts";
import { digest } from "./digest.ts";
import { isIdle, nextCheckAt } from "./schedule.ts";
import { secretsOf } from "./secrets.ts";
import type { SourceRecord } from "./store/sources.ts";
import type { SourceStatus } from "./types.ts";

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

/** A source's status. */
export function toStatus(
  { source, state, askedAt }: SourceRecord,
  owed: Pick<SourceStatus, "pending" | "targets">,
  restWhenIdle: boolean,
): SourceStatus {
  const isResting = restWhenIdle && isIdle(source, askedAt);
  const clean = <Data>(data: Data) => withoutSecrets(data, [...secretsOf(source), ...state.secrets]);
  const polled = state.error ? "failing" : state.checkedAt === null ? "new" : "ok";
  return {
    label: source.label,
    kind: source.kind,
    origin: clean(redactUrl(source.origin)),
    title: source.channel.title ?? clean(state.title) ?? source.label,
    homePageUrl: source.channel.homePageUrl ?? clean(state.homePageUrl),
    folders: source.folders ?? [],
    health: source.enabled === false ? "disabled" : state.isGone ? "gone" : isResting ? "resting" : polled,
    error: state.error,
    warning: state.warning,
    failures: state.failures,
    lastCheckAt: state.checkedAt,
    lastSuccessAt: state.succeededAt,
    nextCheckAt: isResting ? null : nextCheckAt(source, state, Date.now()),
    itemCount: Math.min(state.itemCount, source.maxLength),
    ...owed,
    version: digest(state.contentKey + viewKey(source)),
  };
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

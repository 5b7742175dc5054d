import { trustedNamespace } from "@moonfeed/core/internal";

const LIVE_STREAM = { type: "url", attributes: { schedule: "rssDate", duration: "text", type: "text" } } as const;
const OTHER_FILE = { attributes: { src: "url", type: "text", length: "integer" } } as const;

/** What Spotify asks of a podcast: its limits, and who may listen. */
export const spotify = /* @__PURE__ */ trustedNamespace({
  prefix: "spotify",
  uri: "http://www.spotify.com/ns/rss",
  feed: {
    limit: { attributes: { recentCount: "integer" } },
    countryOfOrigin: "text",
    access: {
      children: {
        partner: { name: ":partner", attributes: { id: "text" } },
        sandbox: { name: ":sandbox", attributes: { enabled: "boolean" } },
      },
    },
  },
  item: { access: { children: { entitlement: { name: ":entitlement", attributes: { name: "text" } } } } },
});

/** Acast's ids and settings. A `showUrl` or `episodeUrl` is a part of an address, so it is text. */
export const acast = /* @__PURE__ */ trustedNamespace({
  prefix: "acast",
  uri: "https://schema.acast.com/1.0/",
  feed: {
    showId: "text",
    showUrl: "text",
    importedFeed: "url",
    signature: { type: "text", attributes: { key: "text", algorithm: "text" } },
    settings: "text",
    network: { type: "text", attributes: { id: "text", slug: "text" } },
  },
  item: { episodeId: "text", showId: "text", episodeUrl: "text", settings: "text" },
});

/** RawVoice's tags, which Blubrry and PowerPress write. An embed is the publisher's markup as text, not safe HTML. */
export const rawVoice = /* @__PURE__ */ trustedNamespace({
  name: "rawVoice",
  prefix: "rawvoice",
  uri: ["http://www.rawvoice.com/rawvoiceRssModule/", "https://blubrry.com/developer/rawvoice-rss/"],
  feed: {
    rating: { type: "text", attributes: { tv: "text", movie: "text" } },
    location: "text",
    frequency: "text",
    mycast: "yesNo",
    liveEmbed: "text",
    liveStream: LIVE_STREAM,
    httpLiveStream: LIVE_STREAM,
    flashLiveStream: LIVE_STREAM,
    shoutcastLiveStream: LIVE_STREAM,
    donate: { type: "text", attributes: { href: "url" } },
    subscribe: {
      attributes: {
        feed: "url",
        html: "url",
        itunes: "url",
        blubrry: "url",
        spotify: "url",
        googleplay: "url",
        stitcher: "url",
        tunein: "url",
        deezer: "url",
        pandora: "url",
        iheart: "url",
        amazon_music: "url",
        podchaser: "url",
        jiosaavn: "url",
        gaana: "url",
        pcindex: "url",
        anghami: "url",
        youtube: "url",
      },
    },
  },
  item: {
    poster: { attributes: { url: "url" } },
    isHd: "yesNo",
    embed: "text",
    webm: OTHER_FILE,
    mp4: OTHER_FILE,
    metamark: [{ type: "text", attributes: { type: "text", link: "url", position: "number", duration: "number" } }],
  },
});

/** FeedPress's settings for a feed that it hosts. */
export const feedPress = /* @__PURE__ */ trustedNamespace({
  name: "feedPress",
  prefix: "feedpress",
  uri: ["https://feed.press/xmlns", "https://feedpress.com/xmlns", "https://feedpress.it/xmlns"],
  feed: { link: "url", newsletterId: "text", locale: "text", podcastId: "text", cssFile: "url" },
});

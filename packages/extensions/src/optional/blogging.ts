import { trustedNamespace } from "@moonfeed/core/internal";

/** What the Atom Publishing Protocol adds to an entry (RFC 5023, sections 10.2 and 13.1). */
export const atomPub = /* @__PURE__ */ trustedNamespace({
  name: "atomPub",
  prefix: "app",
  uri: "http://www.w3.org/2007/app",
  item: { edited: "date", control: { children: { draft: "yesNo" } } },
});

/** Where to send a pingback, and what an item has pinged. */
export const pingback = /* @__PURE__ */ trustedNamespace({
  prefix: "pingback",
  uri: "http://madskills.com/public/xml/rss/module/pingback/",
  feed: { to: "url" },
  item: { server: "url", target: "url", about: ["url"] },
});

/** Where to send a trackback, and what an item has pinged. */
export const trackback = /* @__PURE__ */ trustedNamespace({
  prefix: "trackback",
  uri: "http://madskills.com/public/xml/rss/module/trackback/",
  item: { ping: "url", about: ["url"] },
});

/** Dave Winer's Source namespace, with an item's Markdown among others. */
export const scriptingSource = /* @__PURE__ */ trustedNamespace({
  name: "scriptingSource",
  prefix: "source",
  uri: ["http://source.scripting.com/", "http://source.smallpict.com/2014/07/12/theSourceNamespace.html"],
  feed: {
    account: [{ type: "text", attributes: { service: "text" } }],
    archive: { children: { url: "url", filename: "text", startDay: "text", endDay: "text" } },
    blogroll: "url",
    cloud: "url",
    likes: { attributes: { server: "url" } },
    localTime: "text",
    self: "url",
    subscriptionList: [{ type: "text", attributes: { url: "url" } }],
  },
  item: {
    markdown: "text",
    linkFull: "url",
    inReplyTo: { type: "text", attributes: { isPermaLink: "boolean" } },
    comments: { attributes: { count: "integer", feedUrl: "url" } },
    outline: [{ type: "text", attributes: { text: "text", type: "text", created: "rssDate", permalink: "url" } }],
  },
});

/** A weblog's blogroll, subscriptions and recommended blog. */
export const blogChannel = /* @__PURE__ */ trustedNamespace({
  prefix: "blogChannel",
  uri: "http://backend.userland.com/blogChannelModule",
  feed: { blogRoll: "url", mySubscriptions: "url", blink: "url", changes: "url" },
});

/** RSS 1.0's administrative module. */
export const admin = /* @__PURE__ */ trustedNamespace({
  prefix: "admin",
  uri: "http://webns.net/mvcb/",
  feed: { errorReportsTo: "resource", generatorAgent: "resource" },
});

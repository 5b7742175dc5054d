import type { CheckedCommon, NamespaceWriter } from "@moonfeed/core/internal";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";

/** Comment counts and feeds, and what an item replies to. */
export const commentsWriter: NamespaceWriter = {
  namespaces: {
    slash: "http://purl.org/rss/1.0/modules/slash/",
    wfw: "http://wellformedweb.org/CommentAPI/",
    thr: "http://purl.org/syndication/thread/1.0",
  },
  feed: (xml, feed) => writeComments(xml, feed, false),
  item: (xml, item) => writeComments(xml, item, true),
};

/** The elements for a count and a feed of comments are defined for items only. A feed has just its replies links. */
function writeComments(xml: XmlWriter, { extensions, links }: CheckedCommon, isItem: boolean): void {
  const comments = extensions?.asObject(extensions.data.comments, "comments");
  if (!comments) return;
  const feedUrl = comments.url("feedUrl");
  const count = comments.count("count");
  const replies = links.filter(({ rel }) => rel === "replies");
  const linkedCount = replies.find(({ replyCount }) => replyCount !== null)?.replyCount;
  if (isItem && count !== linkedCount) xml.text("slash:comments", count);
  if (isItem && !replies.some(({ url }) => url === feedUrl)) xml.text("wfw:commentRss", feedUrl);
  for (const target of comments.objects("inReplyTo")) {
    const href = target.url("url");
    // RFC 4685 requires `ref`.
    const ref = target.string("guid") ?? href ?? target.missing("guid", "a reply needs it, or a url");
    xml.empty("thr:in-reply-to", { ref, href, type: target.string("mimeType"), source: target.url("feedUrl") });
  }
}

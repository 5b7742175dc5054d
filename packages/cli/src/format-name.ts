import type { Feed, FeedFormat } from "@moonfeed/model";

const NAMES: Record<FeedFormat, string> = { rss: "RSS", atom: "Atom", json: "JSON Feed" };

/** A format as people write it, such as `RSS 2.0`. */
export function formatName({ format, version }: Pick<Feed, "format" | "version">): string {
  return version === null ? NAMES[format] : `${NAMES[format]} ${version}`;
}

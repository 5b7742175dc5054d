import { escapeAmpersands } from "../quoting.ts";
import { decodeValue } from "../text.ts";
import { tidyUrl } from "../urls.ts";

/** What `embeds: true` stands for. */
const USUAL_HOSTS =
  "youtube.com youtube-nocookie.com player.vimeo.com dailymotion.com player.twitch.tv player.bilibili.com embed.ted.com videopress.com w.soundcloud.com open.spotify.com bandcamp.com mixcloud.com embed.podcasts.apple.com embed.music.apple.com";
const YOUTUBE = /^(?:https?:)?\/\/(?:www\.|m\.)?youtube(?:-nocookie|\.googleapis)?\.com\/(?:embed|v)\b\/?([\w-]*)/i;
const VIMEO = /^(?:https?:)?\/\/(?:player\.vimeo\.com\/video\/|(?:www\.)?vimeo\.com\/moogaloop\.swf\?clip_id=)(\d+)/i;
/** Medium shows every player through Embedly. */
const EMBEDLY = /^(?:https?:)?\/\/cdn\.embedly\.com\//;

/** The player that a frame shows through another service, or else its own address. Both are HTML. */
export function innerPlayer(source: string): string {
  const url = decodeValue(source);
  if (!EMBEDLY.test(url)) return source;
  const query = new URLSearchParams(url.slice(url.indexOf("?")));
  return escapeAmpersands(query.get("src") || query.get("url") || url);
}

/** The page where one watches what a YouTube or Vimeo player shows. Both addresses are HTML. */
export function watchUrl(url: string): string | undefined {
  const parameter = (name: string, before: string): string => {
    const value = new RegExp(`[?&;]${name}=([\\w-]+)`).exec(url)?.[1];
    return value ? before + value : "";
  };
  const clip = VIMEO.exec(url)?.[1];
  // `h` is the key of an unlisted video.
  if (clip) return `https://vimeo.com/${clip}${parameter("h", "/")}`;
  const id = YOUTUBE.exec(url)?.[1];
  if (id === undefined) return;
  const page = /^(?:videoseries|live_stream|)$/.test(id)
    ? parameter("list", "playlist?list=") || parameter("channel", "channel/")
    : `watch?v=${id}${parameter("list", "&amp;list=")}${parameter("start", "&amp;t=")}`;
  return page ? `https://www.youtube.com/${page}` : undefined;
}

/** A frame's address as a browser reads it, if it is on one of the hosts or below it. */
export function playerUrl(written: string | null, hosts: true | readonly string[]): string | null {
  // Only a plain host name is taken, so that no other parser can find another host in the address.
  const [, scheme, host = "", rest = ""] =
    /^(https?:)?\/\/([a-z\d.-]+)((?::\d+)?(?:[/?#].*)?)$/is.exec(tidyUrl(decodeValue(written ?? ""))) ?? [];
  const name = `.${host.toLowerCase()}`;
  const isListed = (hosts === true ? USUAL_HOSTS.split(" ") : hosts).some((each) => name.endsWith(`.${each}`));
  // The usual hosts all serve https, and a secure page blocks frames that are not.
  return isListed ? `${(hosts !== true && scheme) || "https:"}//${host}${rest}` : null;
}

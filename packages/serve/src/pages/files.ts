import { isWebUrl, mediaTypeOf, percentDecode } from "@moonfeed/core/internal";
import type { Attachment, FeedItem } from "@moonfeed/model";
import { html, raw } from "hono/html";
import { dotted, type Html, outerLink } from "./layout.ts";
import { shorten } from "./text.ts";
import { duration } from "./times.ts";

const PLAYABLE = /^(audio|video)\//;

/** How long an episode is, if it says. */
export function durationOf({ podcast, attachments }: FeedItem): Html | null {
  const seconds = podcast?.durationInSeconds || attachments.find((file) => file.durationInSeconds)?.durationInSeconds;
  return seconds ? html`<span class="duration" title="Duration">${duration(seconds)}</span>` : null;
}

/** A player for the first file that can be played, unless the item's body has one for it. */
export function playerOf({ attachments, contentHtml }: FeedItem): Html | null {
  const file = attachments.find((one) => isWebUrl(one.url) && PLAYABLE.test(typeOf(one)));
  if (!file) return null;
  // The same file often has another query in the body, to count plays apart.
  const address = file.url.replace(/[?#].*/s, "");
  if (contentHtml?.match(/<(?:audio|video|source)\b[^>]*>/g)?.some((tag) => tag.includes(address))) return null;
  const tag = raw(typeOf(file).startsWith("audio") ? "audio" : "video");
  return html`<${tag} controls preload="none" src="${file.url}"></${tag}>`;
}

/** Each of an item's files, by its number, name, type, size and length. */
export function fileListOf({ attachments }: FeedItem): Html | null {
  const rows = attachments
    .filter(({ url }) => isWebUrl(url))
    .map((file) => {
      const { url, title, sizeInBytes: bytes, durationInSeconds: seconds } = file;
      const details = dotted(shorten(typeOf(file), 60), bytes ? size(bytes) : null, seconds ? duration(seconds) : null);
      return html`<li><bdi>${outerLink(url, shorten(title ?? fileName(url), 100))}</bdi> <span class="quiet small">${details}</span></li>`;
    });
  return rows.length > 0 ? html`<h2>${rows.length > 1 ? "Files" : "File"}</h2><ol class="files">${rows}</ol>` : null;
}

/** A type that names no kind of file, as `application/octet-stream` or `mp3` does not, gives way to the extension. */
function typeOf({ url, mimeType }: Attachment): string {
  const type = mimeType?.trim().toLowerCase() ?? "";
  const tellsNothing = !type.includes("/") || /octet-stream|download|unknown|^application\/ogg/.test(type);
  return mediaTypeOf({ url, mimeType: tellsNothing ? null : type });
}

function fileName(url: string): string {
  return percentDecode(/([^/]+)\/*$/.exec(url.replace(/[?#].*/s, "").slice(-500))?.[1] ?? "File");
}

function size(bytes: number): string {
  const [unit, name] = bytes < 1e6 ? [1e3, "KB"] : bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
  return `${Math.max(0.1, Number((bytes / unit).toFixed(1)))} ${name}`;
}

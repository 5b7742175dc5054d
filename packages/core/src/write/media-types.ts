import type { Attachment } from "@moonfeed/model";

/** Enclosures and transcripts. The first six are those that Apple Podcasts takes, spelt as it asks. */
const BY_EXTENSION: Readonly<Record<string, string>> = {
  mp3: "audio/mpeg",
  m4a: "audio/x-m4a",
  mp4: "video/mp4",
  m4v: "video/x-m4v",
  mov: "video/quicktime",
  pdf: "application/pdf",
  aac: "audio/aac",
  flac: "audio/flac",
  oga: "audio/ogg",
  ogg: "audio/ogg",
  opus: "audio/ogg",
  wav: "audio/wav",
  ogv: "video/ogg",
  webm: "video/webm",
  avif: "image/avif",
  gif: "image/gif",
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  png: "image/png",
  webp: "image/webp",
  epub: "application/epub+zip",
  torrent: "application/x-bittorrent",
  zip: "application/zip",
  html: "text/html",
  json: "application/json",
  srt: "application/x-subrip",
  txt: "text/plain",
  vtt: "text/vtt",
};

/** An attachment's type, for a format that requires one: its own, else the one that its file's name tells. */
export function mediaTypeOf({ url, mimeType }: Pick<Attachment, "url" | "mimeType">): string {
  if (mimeType !== null) return mimeType;
  const extension = /^[^?#]*\.(\w{3,7})(?:$|[?#])/.exec(url)?.[1]?.toLowerCase() ?? "";
  return BY_EXTENSION[extension] ?? "application/octet-stream";
}

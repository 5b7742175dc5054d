import type { NamespaceWriter } from "@moonfeed/core";
import { commentsWriter } from "./comments-writer.ts";
import { geoWriter } from "./geo-writer.ts";
import { googleWriter } from "./google-writer.ts";
import { historyWriter } from "./history-writer.ts";
import { itunesWriter } from "./itunes/write.ts";
import { mediaWriter } from "./media-writer.ts";
import { podcastWriter } from "./podcasting/write.ts";
import { podloveWriter } from "./podlove/write.ts";

/** The namespaces that both RSS and Atom feeds are written with. */
export function builtInWriters(): NamespaceWriter[] {
  return [
    historyWriter,
    itunesWriter,
    podcastWriter,
    podloveWriter,
    mediaWriter,
    googleWriter,
    commentsWriter,
    geoWriter,
  ];
}

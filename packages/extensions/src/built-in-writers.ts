import type { NamespaceWriter } from "@moonfeed/core";
import type { AtomNames } from "./atom/write.ts";
import { commentsWriter } from "./comments/write.ts";
import { geoWriter } from "./geo/write.ts";
import { googleWriter } from "./google/write.ts";
import { historyWriter } from "./history/write.ts";
import { itunesWriter } from "./itunes/write.ts";
import { mediaWriter } from "./media/write.ts";
import { podcastWriter } from "./podcasting/write.ts";
import { podloveWriter } from "./podlove/write.ts";
import { tombstonesWriter } from "./tombstones/write.ts";

/** The namespaces that both RSS and Atom feeds are written with. */
export function builtInWriters(atomNames: AtomNames): NamespaceWriter[] {
  return [
    historyWriter,
    itunesWriter,
    podcastWriter,
    podloveWriter,
    mediaWriter,
    googleWriter,
    commentsWriter,
    geoWriter,
    tombstonesWriter(atomNames),
  ];
}

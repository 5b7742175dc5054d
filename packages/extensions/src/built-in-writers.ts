import { type NamespaceWriter, tableWriter } from "@moonfeed/core/internal";
import type { AtomNames } from "./atom/write.ts";
import { commentsWriter } from "./comments/write.ts";
import { geoWriter } from "./geo/write.ts";
import { GOOGLE_DOCS, YOUTUBE } from "./google/tables.ts";
import { HISTORY } from "./history/table.ts";
import { archiveMarkWriter } from "./history/write.ts";
import { itunesWriter } from "./itunes/write.ts";
import { mediaWriter } from "./media/write.ts";
import { podcastWriter } from "./podcasting/write.ts";
import { podloveWriter } from "./podlove/write.ts";
import { tombstonesWriter } from "./tombstones/write.ts";

/** The namespaces that both RSS and Atom feeds are written with. */
export function builtInWriters(atomNames: AtomNames): NamespaceWriter[] {
  return [
    tableWriter(HISTORY),
    archiveMarkWriter,
    itunesWriter,
    podcastWriter,
    podloveWriter,
    mediaWriter,
    tableWriter(YOUTUBE),
    tableWriter(GOOGLE_DOCS),
    commentsWriter,
    geoWriter,
    tombstonesWriter(atomNames),
  ];
}

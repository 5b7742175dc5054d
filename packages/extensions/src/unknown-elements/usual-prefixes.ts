import { namespaceId } from "@moonfeed/xmlmini/internal";
import { GOOGLE_DOCS, YOUTUBE } from "../google/tables.ts";
import { HISTORY } from "../history/table.ts";
import { DUBLIN_CORE_URIS, MEDIA_URIS, PODCASTING_URIS } from "../namespace-uris.ts";
import { SYNDICATION } from "../syndication/table.ts";

/** Atom 1.0. */
export const ATOM_URI = "http://www.w3.org/2005/Atom";

/** A namespace as its spec spells it. */
export interface UsualSpelling {
  prefix: string;
  uri: string;
}

let spellings: Map<string, UsualSpelling> | undefined;

/** The usual prefix and URI of a namespace that MoonFeed reads, from any spelling of its URI. */
export function usualSpelling(uri: string): UsualSpelling | undefined {
  spellings ??= new Map(
    Object.entries(knownUris()).flatMap(([prefix, uris]) =>
      uris.map((each) => [namespaceId(each), { prefix, uri: uris[0] }] as const),
    ),
  );
  return spellings.get(namespaceId(uri));
}

/** The URI that a prefix usually stands for. */
export function usualUri(prefix: string): string | undefined {
  return new Map(Object.entries(knownUris())).get(prefix.toLowerCase())?.[0];
}

function knownUris(): Record<string, readonly [string, ...string[]]> {
  return {
    atom: [ATOM_URI],
    content: ["http://purl.org/rss/1.0/modules/content/"],
    dc: DUBLIN_CORE_URIS,
    dcterms: ["http://purl.org/dc/terms/"],
    feedburner: ["http://rssnamespace.org/feedburner/ext/1.0"],
    geo: ["http://www.w3.org/2003/01/geo/wgs84_pos#"],
    georss: ["http://www.georss.org/georss"],
    gml: ["http://www.opengis.net/gml"],
    googleplay: ["http://www.google.com/schemas/play-podcasts/1.0"],
    itunes: ["http://www.itunes.com/dtds/podcast-1.0.dtd"],
    media: MEDIA_URIS,
    podcast: PODCASTING_URIS,
    psc: ["http://podlove.org/simple-chapters"],
    slash: ["http://purl.org/rss/1.0/modules/slash/"],
    thr: ["http://purl.org/syndication/thread/1.0"],
    wfw: ["http://wellformedweb.org/CommentAPI/"],
    ...Object.fromEntries([GOOGLE_DOCS, HISTORY, SYNDICATION, YOUTUBE].map(({ prefix, uri }) => [prefix, [uri]])),
  };
}

import { escapeAmpersands } from "./quoting.ts";
import { decodeValue } from "./text.ts";
import { resolveUrl } from "./urls.ts";

// No script or style of the surrounding page expects an id like this, so content cannot clobber one that it does.
const PREFIX = "user-content-";
/** An id that has been given its item's code before. */
const SCOPED = /^user-content-[\da-f]{8}-/;
/** The parts of an address that tell one page from another. */
const PAGE = /^(?:https?:)?\/\/(?:www\.)?([^?#]*)(\?[^#]*)?/i;

/** What a first walk has found of ids, and of the links to them. Both are HTML. */
export interface Anchors {
  ids: string[];
  /** Each with its base. */
  hrefs: [href: string, base: string | null][];
}

/** The ids that a second walk keeps. */
export interface Targets {
  keys: Set<string>;
  keyOf: (written: string) => string;
  /** Eight hexadecimal digits and a hyphen that set one item's ids apart from another's, or "". */
  scope: string;
}

/** The keys of the ids that are linked to; undefined if there are none. */
export function linkedKeys(
  { ids, hrefs }: Anchors,
  address: string | null,
  keyOf: Targets["keyOf"],
): Set<string> | undefined {
  if (!ids.length || !hrefs.length) return;
  const keys = new Set(ids.map(keyOf));
  const linked = hrefs
    .map(([href, base]) => keyOf(ownFragment(href, base, address) ?? ""))
    .filter((key) => key !== "" && keys.has(key));
  return linked.length ? new Set(linked) : undefined;
}

/** What to write for an id or a fragment; null if it is not among the targets. */
export function targetName(written: string, { keys, keyOf, scope }: Targets): string | null {
  return keys.has(keyOf(written)) ? PREFIX + scope + withoutPrefix(written) : null;
}

/** Whether the ids have their item's code already, as in a feed that MoonFeed wrote. */
export function areScoped({ ids }: Anchors): boolean {
  return ids.every((id) => SCOPED.test(id));
}

/** The fragment of a link that leads to the page at `address`, or to no other page. Null for any other link. */
export function ownFragment(href: string, base: string | null, address: string | null): string | null {
  if (href[0] === "#") return href.slice(1);
  const url = address && href.includes("#") ? decodeValue(href) : "";
  const mark = url.indexOf("#");
  if (mark < 0) return null;
  const [page, query] = pageOf(resolveUrl(url, base));
  const [ownPage, ownQuery] = pageOf(address);
  // Feeds add parameters of their own to a post's link.
  const isOwn = page !== "" && page === ownPage && (query === "" || `${ownQuery}&`.startsWith(`${query}&`));
  return isOwn ? escapeAmpersands(url.slice(mark + 1)) : null;
}

function pageOf(url: string | null): [page: string, query: string] {
  const [, page = "", query = ""] = PAGE.exec(url ?? "") ?? [];
  return [page.replace(/\/(?:index\.\w{3,4})?$/, ""), query];
}

/** What an id and the links to it share. A browser finds `id="fn:1"` from `#fn%3A1`, and GitHub prefixes ids but not the links to them. */
export function idKey(written: string): string {
  const key = decodeValue(withoutPrefix(written));
  try {
    return key.includes("%") ? decodeURIComponent(key) : key;
  } catch {
    return key;
  }
}

function withoutPrefix(id: string): string {
  return id.startsWith(PREFIX) ? id.slice(PREFIX.length) : id;
}

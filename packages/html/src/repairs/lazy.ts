import { firstCandidate, MEDIA_SCHEMES, usableUrl } from "../links.ts";
import type { Tag } from "../walk/tag.ts";

const MAY_BE_LAZY = /data-|lazy-|DATA-/;
/** For each attribute, those from which lazy loaders fill it in. */
const LAZY = {
  src: /^data-(?:(?:actual|cf|ez|litespeed-|orig-|(?:wpfc-)?original-)?src|original|echo)$|lazy(?:-?load)?(?:-?src)?$/,
  srcset: /^data-(?:orig(?:inal)?-)?(?:src)?set$|lazy-?srcset$/,
  sizes: /^data-(?:lazy-)?sizes$/,
  poster: /^data-(?:lazy-)?poster$/,
};
/** These may hold another version of an image, so they replace only a placeholder. */
const OTHER_SOURCE = /^data-.{0,30}(?:src|url|file|image|img|orig|original|source|normal)(?:-(?!set)\w+)?$/;
const OTHER_FRAME_SOURCE = /^data-.{0,30}src(?:-\w+)?$/;
/** Switches and templates that stand in the same attributes. */
const NO_VALUE = /^\s*(?:(?:true|false|auto|[01])\s*)?$|\{/;
/** Most of these words count only as a file's whole name: `earl-grey.png` is a picture. */
const PLACEHOLDER =
  /^(?:data:|about:|$)|(?:placeholder|lazy(?:-?load)?|spacer|(?:^|\/|ajax-|1x1\.)(?:blank|clear|dummy|empty|gr[ae]y|load(?:er|ing)|pixel|px|spinner|trans(?:parent)?|1x1))(?:-\d{1,4}x\d{1,4})?\.\w{3,4}(?:\?|$)/i;
/** One word with a dot or a slash, or a picture's file, whose name may have spaces. */
const ADDRESS = /^\s*(?=\S*[./])\S+\s*$|\.(?:jpe?g|png|gif|webp|avif)$/i;

/** Whether an address is missing, inline, or that of a file which stands in for the real one. */
export function isPlaceholder(address: string | undefined): boolean {
  return PLACEHOLDER.test(address ?? "");
}

/** Gives a tag the addresses that its page's script would have. Returns whether there were any. */
export function loadLazily(tag: Tag): boolean {
  if (!tag.hasUnknownAttributes || !MAY_BE_LAZY.test(tag.source())) return false;
  const attributes = tag.allAttributes();
  const find = (names: RegExp, isUsable: (value: string, name: string) => unknown): string | undefined => {
    let found: string | undefined;
    for (const [name, value] of attributes) {
      if (!names.test(name) || NO_VALUE.test(value) || !isUsable(value, name)) continue;
      found ??= value;
      // If `allow` kept it, a loader in the app's own page would undo `rewriteUrl`.
      tag.set(name, null);
    }
    return found;
  };
  const srcset = find(LAZY.srcset, (value) => isAddress(firstCandidate(value), "src"));
  let src = find(LAZY.src, isAddress);
  const name = tag.element?.name;
  // Audio, video and the `source` of a `picture` often have no `src`, and need none.
  if ((name === "img" || name === "iframe") && isPlaceholder(attributes.get("src"))) {
    src ??= srcset ? firstCandidate(srcset) : find(name === "img" ? OTHER_SOURCE : OTHER_FRAME_SOURCE, isAddress);
  }
  const poster = find(LAZY.poster, isAddress);
  if (poster) tag.set("poster", poster);
  if (src) tag.set("src", src);
  if (srcset) {
    const sizes = find(LAZY.sizes, Boolean);
    tag.set("srcset", srcset);
    if (sizes) tag.set("sizes", sizes);
  } else if (src && isPlaceholder(firstCandidate(attributes.get("srcset") ?? ""))) tag.set("srcset", null);
  return Boolean(src ?? srcset);
}

/** An attribute that is not named for a source may hold a word or a caption. */
function isAddress(value: string, name: string): boolean {
  if (value.startsWith("data:") || !(name.endsWith("src") || ADDRESS.test(value))) return false;
  return usableUrl(value, null, MEDIA_SCHEMES) !== null;
}

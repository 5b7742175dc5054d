import { decodeValue } from "../text.ts";
import type { Tag } from "../walk/tag.ts";

/** What the class or address of an emoji's image holds. A photo may have an emoji for its `alt` too. */
export const EMOJI_MARK = /emoji|smiley|smilies|\/1f[\da-f]{3}(?:-[\da-f-]{4,40})?\.(?:png|svg)/i;

const EMOJI = /^(?=.*[^\0-~])[\p{Extended_Pictographic}\p{Emoji_Component}]{1,16}$/u;
/** Such as `1f1f3-1f1f4.png`. */
const CODE_POINTS = /\/([12]?[\da-f]{4}(?:-[\da-f]{4,5}){0,9})\.(?:png|svg)/i;
/** What WordPress's older smileys were typed as. */
const EMOTICON = /^[:;8]-?[^\s:]$/;

/** The characters that an emoji's image stands for; undefined for a site's own, such as `:octocat:`. */
export function emojiOf(tag: Tag, address: string): string | undefined {
  const alt = decodeValue(tag.attribute("alt") ?? "").trim();
  if (EMOJI.test(alt)) return alt;
  const codes = CODE_POINTS.exec(address)?.[1]?.split("-");
  const named = codes && String.fromCodePoint(...codes.map((code) => Number.parseInt(code, 16)));
  return named && EMOJI.test(named) ? named : EMOTICON.exec(alt)?.[0];
}

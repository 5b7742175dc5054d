import { find, standsAt } from "@moonfeed/xmlmini/internal";
import { PREFORMATTED, SPACE } from "../elements.ts";
import { MEDIA_SCHEMES } from "../links.ts";
import { rawTextEnd } from "../walk/skip.ts";
import type { Repairs } from "./article.ts";
import { linkTo } from "./frames.ts";

/** The few repairs that the ids of scraped items are made with. Users store those ids, so these must never change. */
export const frozenRepairs: Repairs = {
  idKey: (written) => written,
  replace(article, _start, end) {
    const { tag, nesting, layout } = article;
    if (tag.closing || tag.element?.name !== "iframe") return null;
    layout?.separate(SPACE, nesting.within(PREFORMATTED), false);
    const html = linkTo(article, tag.attribute("src") ?? "") || "\n";
    return { end: tag.selfClosing && tag.hasAttributes ? end : rawTextEnd(tag.html, "iframe", end), html };
  },
  edit({ tag, links }) {
    const name = tag.element?.name;
    const attributes = tag.allAttributes();
    if (name === "video" && attributes.has("autoplay") && !attributes.has("controls")) tag.set("controls", "");
    const source = name === "img" && attributes.get("data-src");
    const isLazy =
      /^(?:data:|$)/.test(attributes.get("src") ?? "") &&
      !standsAt(tag.html, "<noscript", find(tag.html, 60, tag.nameEnd));
    if (source && isLazy && links?.url(source, MEDIA_SCHEMES)) tag.set("src", source);
  },
};

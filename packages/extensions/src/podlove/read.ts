import { type BuiltInExtension, collect, type Reading, urlIn } from "@moonfeed/core/internal";
import type { Chapter } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { blankEpisode } from "../podcast/blank.ts";
import { asSeconds } from "../podcast/typed.ts";

/** Podlove Simple Chapters. */
export const podlove: BuiltInExtension = {
  name: "podlove",
  namespaces: { psc: "http://podlove.org/simple-chapters" },
  roles: { groups: { "psc:chapters": "psc:chapter" } },
  item(item, reading, draft) {
    draft.podcast ??= blankEpisode();
    collect(draft.podcast.chapters, (item.child("psc:chapters") ?? item).all("psc:chapter"), readChapter, reading);
  },
};

function readChapter(chapter: Element, reading: Reading): Chapter | null {
  if (chapter.firstAttribute === null) return null;
  return {
    startInSeconds: asSeconds(chapter, reading, "start"),
    title: chapter.attribute("title"),
    url: urlIn(chapter, reading, "href"),
    image: urlIn(chapter, reading, "image"),
  };
}

import type { NamespaceWriter } from "@moonfeed/core/internal";

/** Podlove Simple Chapters 1.2. */
export const podloveWriter: NamespaceWriter = {
  namespaces: { psc: "http://podlove.org/simple-chapters" },
  item(xml, { podcast }) {
    const chapters = podcast?.objects("chapters") ?? [];
    if (chapters.length === 0) return;
    xml.open("psc:chapters", { version: "1.2" });
    for (const chapter of chapters) {
      const start = chapter.amount("startInSeconds");
      xml.empty("psc:chapter", {
        start: start === null ? null : normalPlayTime(start),
        title: chapter.string("title") ?? "",
        href: chapter.url("url"),
        image: chapter.url("image"),
      });
    }
    xml.close();
  },
};

/** As in `01:02:03.500`. */
function normalPlayTime(seconds: number): string {
  const milliseconds = Math.round(seconds * 1000);
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, "0");
  return hours + new Date(milliseconds % 3_600_000).toISOString().slice(13, 23);
}

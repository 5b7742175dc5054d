import type { MediaRendition } from "@moonfeed/model";

type Rendition = Pick<MediaRendition, "url" | "medium" | "expression" | "isDefault">;

/** The renditions that are attachments: audio and video. A group gives its default one, else all, but never a sample. */
export function attachable<Each extends Rendition>(renditions: Each[], isGroup: boolean): Each[] {
  const played = renditions.filter(({ url, medium }) => url !== null && (medium === "audio" || medium === "video"));
  if (!isGroup) return played;
  const whole = played.filter(({ expression }) => expression.toLowerCase() !== "sample");
  const chosen = whole.find(({ isDefault }) => isDefault);
  return chosen ? [chosen] : whole;
}

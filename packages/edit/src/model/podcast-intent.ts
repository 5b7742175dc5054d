import type { Attachment, Podcast } from "@moonfeed/model";
import type { Draft } from "./draft.ts";
import { isBlank, same, type Values, valueAt } from "./values.ts";

/** Makes the keys of a show or an episode that say one thing agree, as `intentOf` does for the others. */
export function reconcilePodcast(draft: Draft): void {
  const own = draft.own.podcast as Partial<Podcast> | null;
  if ("guid" in draft.own) reconcileDuration(draft);
  if (own === null) return;
  // A writer would derive what is left out, such as the artwork from `image`.
  for (const key of ["image", "author"]) {
    if (draft.clears(`podcast.${key}`)) draft.set(`podcast.${key}`, null);
  }
  if (draft.clears("podcast.medium")) draft.follow("podcast.medium", null);
  // A value stays in the tag that it came from, unless the caller names another.
  for (const key of ["block", "complete", "episode", "season"]) {
    const source = `podcast.${key}Source`;
    if (draft.clears(source)) draft.follow(source, valueAt(draft.own, source.split(".")));
  }

  const isSetIn = (key: string, list: string) =>
    draft.has(`podcast.${key}`) && !draft.has(list) && draft.get(`podcast.${key}Source`) === "podcast";
  if (isSetIn("block", "podcast.platformBlocks")) {
    const block = draft.get("podcast.block");
    const blocks = own.platformBlocks?.flatMap((each) =>
      each.platform !== null ? each : isBlank(block) ? [] : { ...each, block },
    );
    draft.set("podcast.platformBlocks", blocks);
  }
  if (isSetIn("complete", "podcast.updateFrequency.complete") && own.updateFrequency) {
    draft.set("podcast.updateFrequency.complete", draft.get("podcast.complete") === true);
    draft.follow("podcast.complete", draft.get("podcast.complete"));
  }
  draft.reconcileEach("podcast.locations", reconcileLocation);
}

/** `geo` and the two numbers are one attribute. */
function reconcileLocation(old: Values, location: Values): Values {
  const isMoved = !same(old.latitude, location.latitude) || !same(old.longitude, location.longitude);
  if (isMoved === (old.geo !== location.geo)) return location;
  if (isMoved) return { ...location, geo: undefined };
  return { ...location, latitude: undefined, longitude: undefined };
}

function reconcileDuration(draft: Draft): void {
  const name = "podcast.durationInSeconds";
  const durationIn = ({ attachments }: Values) =>
    (Array.isArray(attachments) ? (attachments as (Attachment | null)[]) : []).find(
      (file) => !file?.mimeType?.startsWith?.("image/"),
    )?.durationInSeconds;
  const { own, target } = draft;
  if (draft.has(name)) {
    if (draft.has("attachments")) return;
    target.attachments = (own.attachments as Attachment[]).map((file) => ({ ...file, durationInSeconds: null }));
  } else if (draft.has("attachments") && !isBlank(target.attachments) && !same(durationIn(own), durationIn(target))) {
    if (durationIn(target) !== undefined) draft.follow(name, durationIn(target));
  }
}

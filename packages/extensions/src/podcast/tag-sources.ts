import type { Fields } from "@moonfeed/core/internal";
import { oneOf } from "./words.ts";

// The model merges what Apple's, Google's and Podcasting 2.0's tags say. Each value goes back to its own tag.

/** The values of `itunes:block` and `googleplay:block`. */
export function blocksOf(podcast: Fields): { apple: boolean | null; google: boolean | null } {
  const block = podcast.boolean("block");
  const google = podcast.boolean("googleBlock");
  const source = oneOf(podcast, "blockSource", ["itunes", "googleplay", "podcast"]);
  if (source === "googleplay") return { apple: null, google: google ?? block };
  if (block === null || source === "itunes") return { apple: block, google };
  const general = podcast.objects("platformBlocks").find(({ data }) => data.platform === null);
  // What an earlier version stored names no source.
  const isFromGeneral =
    source === "podcast" || (podcast.data.blockSource === undefined && general?.data.block === block);
  // Lifting a block can do no harm, so that edit is written wherever it has to be.
  const isLifted = !block && general?.data.block === true;
  return { apple: isFromGeneral && !isLifted ? null : block, google };
}

/** The values of Apple's and Podcasting 2.0's tag for an episode's or a season's number. */
export function numbersOf(
  episode: Fields,
  key: "episode" | "season",
): { apple: number | null; podcasting: number | null } {
  const isSeason = key === "season";
  const number = episode.amount(key);
  const source = oneOf(episode, isSeason ? "seasonSource" : "episodeSource", ["itunes", "podcast", "both"]);
  const given = episode.amount(isSeason ? "appleSeason" : "appleEpisode") ?? (source === "podcast" ? null : number);
  // Apple counts in whole numbers from 1.
  const apple = Number.isInteger(given) && given !== 0 ? given : null;
  const isNamed = episode.string(isSeason ? "seasonName" : "episodeName") !== null;
  const isSaidByApple = apple === number && !isNamed && source !== "both" && source !== "podcast";
  return { apple, podcasting: isSaidByApple ? null : number };
}

/** The value of `itunes:complete`. That of `podcast:updateFrequency` is in a field of its own. */
export function appleComplete(podcast: Fields): boolean | null {
  const complete = podcast.boolean("complete");
  return complete && oneOf(podcast, "completeSource", ["itunes", "podcast"]) === "podcast" ? null : complete;
}

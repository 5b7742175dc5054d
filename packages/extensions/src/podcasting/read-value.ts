import { collect, type Reading } from "@moonfeed/core/internal";
import type { PodcastValue, ValueRecipient, ValueTimeSplit } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { asAmount, asFlag, asPercentage, asSeconds, lowerCase } from "../podcast/typed.ts";
import { readRemoteItem } from "./read-tags.ts";

/** `podcast:value`. */
export function readValue(value: Element, reading: Reading): PodcastValue | null {
  if (value.attributes.length + value.children.length === 0) return null;
  return {
    type: lowerCase(value, "type"),
    method: lowerCase(value, "method"),
    suggested: asAmount(value, reading, "suggested"),
    recipients: collect([], value.all("podcast:valuerecipient"), readRecipient, reading),
    timeSplits: collect([], value.all("podcast:valuetimesplit"), readTimeSplit, reading),
  };
}

function readRecipient(recipient: Element, reading: Reading): ValueRecipient | null {
  if (recipient.attributes.length === 0) return null;
  return {
    name: recipient.attribute("name"),
    type: lowerCase(recipient, "type"),
    address: recipient.attribute("address"),
    split: asAmount(recipient, reading, "split"),
    isFee: asFlag(recipient, reading, "fee", false),
    customKey: recipient.attribute("customkey"),
    customValue: recipient.attribute("customvalue"),
  };
}

function readTimeSplit(split: Element, reading: Reading): ValueTimeSplit | null {
  if (split.attributes.length + split.children.length === 0) return null;
  return {
    startInSeconds: asSeconds(split, reading, "starttime"),
    durationInSeconds: asSeconds(split, reading, "duration"),
    remoteStartInSeconds: asSeconds(split, reading, "remotestarttime", 0),
    remotePercentage: asPercentage(split, reading, "remotepercentage"),
    remoteItem: split.first("podcast:remoteitem", readRemoteItem, reading),
    recipients: collect([], split.all("podcast:valuerecipient"), readRecipient, reading),
  };
}

import type { RemoteItem } from "./podcast-tags.ts";

/** A way for listeners to pay as they listen. */
export interface PodcastValue {
  /** The currency or protocol layer, such as `"lightning"`. */
  type: string | null;
  /** The transport, such as `"keysend"`. */
  method: string | null;
  /** The amount suggested for each payment. */
  suggested: number | null;
  recipients: ValueRecipient[];
  timeSplits: ValueTimeSplit[];
}

/** Someone who gets a share of each payment. */
export interface ValueRecipient {
  name: string | null;
  /** The kind of address, such as `"node"`. */
  type: string | null;
  address: string | null;
  /** Their number of shares. */
  split: number | null;
  /** Their share is a fee. By default `false`; `null` if unreadable. */
  isFee: boolean | null;
  /** The key of a record to send with the payment. */
  customKey: string | null;
  customValue: string | null;
}

/** A part of an episode during which others are paid: its own `recipients`, or those of `remoteItem`. */
export interface ValueTimeSplit {
  startInSeconds: number | null;
  durationInSeconds: number | null;
  /** Where in the remote item this part begins. By default 0; `null` if unreadable. */
  remoteStartInSeconds: number | null;
  /** The remote recipients' part of the payment, from 0 to 100. By default 100; `null` if unreadable. */
  remotePercentage: number | null;
  remoteItem: RemoteItem | null;
  recipients: ValueRecipient[];
}

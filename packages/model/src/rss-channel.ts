/** The details that only an RSS channel has. */
export interface RssChannel {
  /** The URL of the format's documentation. */
  docs: string | null;
  /** As written; the feed's `authors` has it split into name and address. */
  managingEditor: string | null;
  webMaster: string | null;
  /** A PICS label. */
  rating: string | null;
  cloud: RssCloud | null;
  /** Hours in GMT, from 0 to 23, in which the feed need not be polled. */
  skipHours: number[];
  /** Days, from `"Monday"` to `"Sunday"`, on which the feed need not be polled. */
  skipDays: string[];
  textInput: RssTextInput | null;
  image: RssImage | null;
}

/** An rssCloud endpoint that announces updates. */
export interface RssCloud {
  domain: string | null;
  port: number | null;
  path: string | null;
  registerProcedure: string | null;
  protocol: string | null;
}

/** A text box to show with the channel. */
export interface RssTextInput {
  title: string | null;
  description: string | null;
  name: string | null;
  link: string | null;
}

/** The channel's image, with what RSS says about it. */
export interface RssImage {
  url: string | null;
  title: string | null;
  link: string | null;
  description: string | null;
  width: number | null;
  height: number | null;
}

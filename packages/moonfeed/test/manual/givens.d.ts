// What a sample in the manual may use without making it. `surroundings.ts` has the values.

declare const bytes: Uint8Array;
declare const xml: string;
declare const url: string;
declare const feed: import("moonfeed").Feed;
declare const item: import("moonfeed").FeedItem;
declare const posts: import("moonfeed").WritableItem[];
declare const rows: import("moonfeed").ItemPrint[];

/** What `value; // => expected` becomes. */
declare function expectSample(value: unknown, expected: unknown): void;

/** The ids in YouTube's feeds. */
export const YOUTUBE = {
  name: "youtube",
  prefix: "yt",
  uri: "http://www.youtube.com/xml/schemas/2015",
  feed: { videoId: "text", channelId: "text", playlistId: "text" },
  item: { videoId: "text", channelId: "text", playlistId: "text" },
} as const;

/** The files in a Google Docs list. */
export const GOOGLE_DOCS = {
  name: "googleDocs",
  prefix: "docs",
  uri: "http://schemas.google.com/docs/2007",
  item: {
    checksum: { name: "md5Checksum", type: "text" },
    originalFilename: { name: "filename", type: "text" },
    suggestedFilename: "text",
  },
} as const;

import type { Attachment } from "@moonfeed/model";

const PICTURE_FILE = /\.(?:jpe?g|png|gif|webp|avif)(?:$|[?#])/i;

/** The first attachment that is a picture: by its type or, where that says nothing, by its file's name. */
export function enclosedPicture(attachments: Attachment[]): string | null {
  for (const { url, mimeType } of attachments) {
    const isUntyped = mimeType === null || mimeType === "application/octet-stream";
    if (isUntyped ? PICTURE_FILE.test(url) : /^image\b/i.test(mimeType)) return url;
  }
  return null;
}

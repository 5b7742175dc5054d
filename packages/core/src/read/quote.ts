import { excerpt } from "@moonfeed/xmlmini/internal";

/** A feed's text, shortened and quoted for a message. */
export function quote(text: string): string {
  return JSON.stringify(excerpt(text));
}

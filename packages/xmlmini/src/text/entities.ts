// The table of all of HTML's entities is a fifth of a bundle, so the lean entries leave it out. Code that they share
// decodes through `entities`. That knows the common ones, and all of them once anything has asked for that.

import { decodeHTML, decodeHTMLAttribute, decodeHTMLStrict } from "entities/decode";
import { decodeCommon } from "./common-entities.ts";

/** Decoders of HTML's references. They differ in which need no semicolon: in `strict`, none. */
export const entities: Record<"text" | "attribute" | "strict", (written: string) => string> = {
  text: (written) => decodeCommon(written, "text"),
  attribute: (written) => decodeCommon(written, "attribute"),
  strict: (written) => decodeCommon(written, "strict"),
};

/**
 * Gives back `user`, and has every entity decoded from now on. Call it at the top level, marked as pure: a bundle then
 * holds the table if it holds `user`.
 */
export function withAllEntities<User>(user: User): User {
  entities.text = decodeHTML;
  entities.attribute = decodeHTMLAttribute;
  entities.strict = decodeHTMLStrict;
  return user;
}

// The table of all of HTML's entities is a fifth of a bundle, so the lean entries leave it out. Code that they share with
// the main entries decodes through `entities`.

import { decodeHTML, decodeHTMLAttribute, decodeHTMLStrict } from "entities/decode";
import { decodeCommon } from "./common-entities.ts";

const COMMON: Record<"text" | "attribute" | "strict", (written: string) => string> = {
  text: (written) => decodeCommon(written, "text"),
  attribute: (written) => decodeCommon(written, "attribute"),
  strict: (written) => decodeCommon(written, "strict"),
};

/** Decoders of HTML's references. They differ in which need no semicolon: in `strict`, none. */
export const entities = /* @__PURE__ */ Object.assign({}, COMMON);

/** Runs `read` with the common entities only, so that its result does not depend on what else a program holds. */
export function withCommonEntities<Result>(read: () => Result): Result {
  const before = { ...entities };
  Object.assign(entities, COMMON);
  try {
    return read();
  } finally {
    Object.assign(entities, before);
  }
}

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

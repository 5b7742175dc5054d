import { expect, test } from "vitest";
import { hasSecretWord, isSecretName } from "../src/compare/secret-names.ts";

test.each(["token", "api_key", "apiKey", "X-Amz-Security-Token", "pw", "pwd", "passkey", "sig", "Signature", "jwt"])(
  "%s names a secret anywhere",
  (name) => expect([isSecretName(name), hasSecretWord(name)]).toEqual([true, true]),
);

test.each(["X-GitHub-Token", "--passphrase", "Authentication", "PHPSESSID", "connect.sid", "X-Hub-Signature"])(
  "%s names a secret as a header, cookie or flag, but not as a query parameter",
  (name) => expect([isSecretName(name), hasSecretWord(name)]).toEqual([false, true]),
);

test.each(["author", "keywords", "keyboard", "code", "X-Design", "upward", "sidebar", "Accept-Language"])(
  "%s names no secret",
  (name) => expect([isSecretName(name), hasSecretWord(name)]).toEqual([false, false]),
);

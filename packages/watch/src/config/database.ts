import { mistake } from "./values.ts";

/** Where a store is in PostgreSQL. */
export interface DatabaseAddress {
  url: string;
  schema: string;
  /** For messages. It has no user name, password or query. */
  name: string;
}

/** Checks the URL of a database. No message repeats it, for it holds a password. */
export function readAddress(text: string): DatabaseAddress {
  const refuse = (message: string) => mistake("database", message);
  const typed = text.trim();
  if (!/^postgres(?:ql)?:\/\//i.test(typed)) throw refuse("must be a URL such as postgres://user:password@host/name");
  // The URL of a Unix socket has a user and no host.
  const url = URL.parse(typed) ?? URL.parse(typed.replace("@/", "@localhost/"));
  // Otherwise a part of the password would be taken for the host or the database's name, and be shown.
  if (!url || (url.pathname + url.search + url.hash).includes("@")) {
    throw refuse("is not a valid URL. In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.");
  }
  const schema = url.searchParams.get("schema") ?? "moonfeed";
  // These are the names that pg-boss takes.
  if (!/^[a-z_][a-z\d_]{0,49}$/.test(schema)) {
    throw refuse("its schema must be up to 50 small letters, digits and _, and not start with a digit");
  }
  return { url: typed, schema, name: `postgres://${url.host}${url.pathname}` };
}

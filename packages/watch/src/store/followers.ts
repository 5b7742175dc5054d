import { currentFollowers, type Followers } from "../delivery/routing.ts";
import { lock } from "./revisions.ts";
import type { Presence } from "./store.ts";
import type { Db } from "./tables.ts";

/** The targets that get the changes of every subscription, whichever process finds them. */
export async function readSubscriptionFollowers(db: Db): Promise<Followers> {
  const { followers } = await db.selectFrom("subscription_followers").select("followers").executeTakeFirstOrThrow();
  return JSON.parse(followers);
}

/** Adds targets to those. */
export async function followSubscriptions(db: Db, presence: Presence, added: Followers): Promise<void> {
  await lock(db);
  const followers = JSON.stringify({
    ...(await currentFollowers(await readSubscriptionFollowers(db), presence)),
    ...added,
  });
  await db.updateTable("subscription_followers").set({ followers }).where("followers", "<>", followers).execute();
}

/** Ends what sources owe these targets from now on, until a process runs with them again. */
export async function unfollow(db: Db, targets: readonly string[]): Promise<void> {
  await lock(db);
  for (const table of ["sources", "subscription_followers"] as const) {
    const rows = await db.selectFrom(table).select("followers").distinct().where("followers", "is not", null).execute();
    for (const { followers } of rows) {
      const left = Object.entries(JSON.parse(followers as string)).filter(([name]) => !targets.includes(name));
      await db
        .updateTable(table)
        .set({ followers: JSON.stringify(Object.fromEntries(left)) })
        .where("followers", "=", followers)
        .execute();
    }
  }
}

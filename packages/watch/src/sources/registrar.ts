import { setImmediate } from "node:timers/promises";
import { versionOf } from "../config/load.ts";
import type { WatchSource } from "../config/types.ts";
import type { Followers } from "../delivery/routing.ts";
import { digest } from "../digest.ts";
import { batches } from "../store/batches.ts";
import { followSubscriptions } from "../store/followers.ts";
import { forget, labelsInList, labelsOf, register } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import type { SourceList } from "./source-list.ts";

/** The targets that this process brings to a source or, given none, to all subscriptions. */
type FollowersOf = (source?: WatchSource) => Followers;

/** Writes a watcher's configuration into the store: a row for each configured source, and the targets that follow it. */
export class Registrar {
  readonly #store: Store;
  readonly #list: SourceList;
  readonly #followersOf: FollowersOf;
  #last: { revision: number; done: Promise<void> } | undefined;

  constructor(store: Store, list: SourceList, followersOf: FollowersOf) {
    this.#store = store;
    this.#list = list;
    this.#followersOf = followersOf;
  }

  /** Registers once for each state of the configuration. */
  ensure(): Promise<void> {
    return this.#last?.revision === this.#list.configuredRevision ? this.#last.done : this.renew();
  }

  /** Registers again, so that the targets count as running today. */
  renew(): Promise<void> {
    const done = this.#register();
    this.#last = { revision: this.#list.configuredRevision, done };
    done.catch(() => {
      this.#last = undefined;
    });
    return done;
  }

  async #register(): Promise<void> {
    const [store, followersOf, { configured, hasSubscriptions }] = [this.#store, this.#followersOf, this.#list];
    if (hasSubscriptions) await store.write((db, presence) => followSubscriptions(db, presence, followersOf()));
    // On a server, nothing tells an edited file from another machine's: containers share host names and paths.
    const file = store.server ? undefined : configured.file;
    const [list, listed] = [file && digest(file.path), new Set(labelsOf(file?.sources ?? []))];
    // Another process may have registered a newer file than the one that was read here.
    if (file && list && file.version === (await versionOf(file.path))) {
      const stored = await store.read((db) => labelsInList(db, list));
      const gone = stored.filter((label) => !listed.has(label) && !configured.get(label));
      if (gone.length > 0) await store.write((db) => forget(db, gone));
    }
    const listOf = ({ label }: WatchSource) => (listed.has(label) ? list : undefined);
    for (const sources of batches(configured.all)) {
      await store.write((db, presence) => register(db, presence, sources, { listOf, followersOf }));
      await setImmediate();
    }
  }
}

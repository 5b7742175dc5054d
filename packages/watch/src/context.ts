import type { WatchConfig } from "./config/types.ts";
import type { Dispatcher } from "./delivery/dispatcher.ts";
import type { Checker } from "./schedule/checker.ts";
import type { Registrar } from "./sources/registrar.ts";
import type { SourceList } from "./sources/source-list.ts";
import type { Store } from "./store/store.ts";
import type { WatcherOptions } from "./types.ts";

/** The parts of one watcher. */
export interface Context {
  config: WatchConfig;
  options: WatcherOptions;
  store: Store;
  list: SourceList;
  registrar: Registrar;
  checker: Checker;
  dispatcher: Dispatcher;
}

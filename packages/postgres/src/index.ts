// There is nothing to import. The watcher loads `internal.ts` when it is given a database.
export {};

// Stands in for `node:child_process` in commander, which needs it only for commands that are programs of their own.
// Ours are not, and with it Node would load its streams and sockets at every start.
export {};

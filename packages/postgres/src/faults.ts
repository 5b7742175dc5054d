/** By PostgreSQL's appendix A: a lost connection, a session that was ended, a start or stop, too many clients, or a standby. */
const SERVER_IS_AWAY = /^(?:08(?!P01)|57P0[1235]|53300|25P03|25006)/;
const NETWORK_IS_DOWN = /^E(?:CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL)/;
/** The errors of `pg` itself have no codes. */
const CLIENT_GAVE_UP =
  /^(?:Connection terminated|Client has encountered|Client was closed|timeout |Query read timeout)/;

/** Whether an error says that the database cannot be reached for now, so that waiting may help. */
export function isOutage(error: unknown): boolean {
  const { code = "", message = "", syscall } = Object(error) as Partial<NodeJS.ErrnoException>;
  // A server that has stopped takes its Unix socket away.
  const hasNoSocket = code === "ENOENT" && syscall === "connect";
  return SERVER_IS_AWAY.test(code) || NETWORK_IS_DOWN.test(code) || CLIENT_GAVE_UP.test(message) || hasNoSocket;
}

/** Whether the server has undone a transaction for the sake of another, so that it can be run again. */
export function isDeadlock(error: unknown): boolean {
  return (Object(error) as { code?: unknown }).code === "40P01";
}

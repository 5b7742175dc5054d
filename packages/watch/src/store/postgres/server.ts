/** Jobs that each stand for a source. One that a worker takes and does not finish goes to another after some seconds. */
export interface JobQueue {
  /** Adds a job for each of these that has none. */
  offer(labels: string[]): Promise<void>;
  /** Takes jobs that no other worker has. */
  take(count: number): Promise<string[]>;
  finish(labels: string[]): Promise<void>;
}

/** Asks for any one of a name's numbered locks, from `first` to `last`. */
export interface LockRequest {
  name: string;
  first: number;
  last: number;
}

/** What a database server adds, so that workers on several machines can share the work. */
export interface Server {
  jobs: {
    /** Opens a queue, and keeps it for some hours more. */
    open(name: string): Promise<JobQueue>;
  };
  /** Advisory locks. A process that dies loses its own. */
  locks: {
    /** Gives a lock's key for each request, or `null` if none is free. A call must end before the next begins. */
    take(requests: LockRequest[]): Promise<(string | null)[]>;
    release(keys: string[]): Promise<void>;
  };
  isOutage(error: unknown): boolean;
  isDeadlock(error: unknown): boolean;
}

/** Jobs that each stand for a source. One that a worker takes and does not finish goes to another after some seconds. */
export interface JobQueue {
  /** Adds a job for each of these that has none. */
  offer(labels: string[]): Promise<void>;
  /** Takes jobs that no other worker has. */
  take(count: number): Promise<string[]>;
  finish(labels: string[]): Promise<void>;
}

/** What a database server adds, so that workers on several machines can share the work. */
export interface Server {
  jobs: {
    /** Opens a queue, and keeps it for some hours more. */
    open(name: string): Promise<JobQueue>;
  };
  hosts: {
    /** Takes one of a host's slots from `first` to `last`, and gives what frees it; or `null` if none is free. */
    take(host: string, first: number, last: number): Promise<(() => void) | null>;
  };
  isOutage(error: unknown): boolean;
  isDeadlock(error: unknown): boolean;
}

/** What a format makes of a change. The body is JSON, unless the headers say otherwise. */
export interface Post {
  body: string;
  headers?: Record<string, string>;
}

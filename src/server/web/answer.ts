/** A reply to a request for a page. Unless it says otherwise it is plain text, with status 200, and is not cached. */
export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body: string;
}

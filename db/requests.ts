/** The stamp that a request with an Idempotency-Key leaves on the row that it makes. */
export interface RequestStamp {
  requestKey: string;
  requestBody: string;
}

/** A row that was asked for: made just now, or by an earlier request with the same key. */
export interface Made {
  id: string;
  requestBody: string | null;
}

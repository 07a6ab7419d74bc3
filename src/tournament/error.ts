/** A change that a tournament cannot take. It is left as it was. A `code` stays as it is from one release to the next. */
export class TournamentError extends Error {
  override name = 'TournamentError';

  constructor(
    readonly code:
      | 'missing-result'
      | 'bad-score'
      | 'tie'
      | 'bad-name'
      | 'not-found'
      | 'played'
      | 'other-group'
      | 'too-late'
      | 'too-many'
      | 'stale'
      | 'not-allowed',
    message: string,
  ) {
    super(message);
  }
}

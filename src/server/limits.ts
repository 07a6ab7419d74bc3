/** What a server allows. Each can be set with `--limit NAME=NUMBER`. */
export const LIMITS = {
  rooms: { usual: 10_000, of: 'Rooms with no game yet. Past it, the oldest empty one gives way' },
  connections: { usual: 10_000, of: 'Connections to one process' },
  'connections-per-room': { usual: 100, of: 'Connections to one room, before spectators are turned away' },
  'connections-per-address': { usual: 200, of: 'Connections from one address' },
  'rooms-per-address': { usual: 60, of: 'Rooms and clubs that one address opens in an hour' },
  'misses-per-address': { usual: 30, of: 'Wrong codes from one address in a minute' },
  'players-per-address': { usual: 200, of: 'New players from one address in an hour' },
  'guesses-per-address': {
    usual: 10,
    of: 'Wrong link codes and recovery keys from one address in 10 minutes',
  },
  'requests-per-second': {
    usual: 50,
    of: 'Requests on one connection, or to /player and /club from one address',
  },
  moves: { usual: 10_000, of: 'Moves in one round' },
  'seat-changes': { usual: 1000, of: 'Changes of seats and rules with no start, and no hour’s rest' },
  'club-megabytes': { usual: 5, of: 'Megabytes of one club’s evenings. Ten rounds for 30 pairs take 0.01' },
  'lobby-days': { usual: 7, of: 'Days after its last change that a room with no game is deleted' },
  'idle-days': { usual: Infinity, of: 'Days after its last change that any room is deleted, with its games' },
  'think-seconds': { usual: 10, of: 'Seconds for one move or hint by the bots of a --game' },
  'away-seconds': { usual: 5, of: 'Seconds without a connection before a player is shown as away' },
  'stall-seconds': { usual: 90, of: 'Seconds on turn before the others may hand a seat to a bot' },
  'abandon-minutes': { usual: 30, of: 'Minutes before a visitor may end a game left at a standing table' },
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

export const USUAL_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, { usual }]) => [name, usual]),
) as Limits;

/** `pipworks/tournament`: pairing and standings. It loads no DOM. */
export { SaveError, SetupError } from './engine/errors.js';
export { TournamentError } from './tournament/error.js';
export type { TournamentOptions } from './tournament/settings.js';
export type { Standing } from './tournament/standings.js';
export type { SavedTournament } from './tournament/state.js';
export {
  createTournament,
  restoreTournament,
  type PairedRound,
  type Tournament,
} from './tournament/tournament.js';

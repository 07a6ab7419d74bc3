import type { Say } from '../../../locales/speaker.js';
import type { ClubChange, Evening } from '../../../tournament/club.js';
import { isOver } from '../../../tournament/pairing/next-round.js';
import { standingsOf, type ExplainedStanding, type Measure } from '../../../tournament/standings.js';
import type { SavedTournament, TournamentTable } from '../../../tournament/state.js';
import { titleOf } from '../../home/lists/catalogue.js';
import { listingOf } from '../../scorepad/model/games.js';
import { nameOf } from '../model/exports.js';

/** A tournament in words. */

export function nameCup(say: Say, { settings: { name, game } }: SavedTournament): string {
  return name || (game ? titleOf(say, listingOf(game)) : say('club:title'));
}

export function nameRound(say: Say, { rounds, settings }: SavedTournament, n = rounds.length): string {
  const size = rounds[n - 1]?.bracket?.length;
  if (size && size <= 8) return say(`club:last.${size}`);
  return settings.rounds ? say('round', { n, total: settings.rounds }) : say('club:round', { n });
}

export const wordWins = (say: Say, wins: number): string => say.decimal(wins, Number.isInteger(wins) ? 0 : 1);

export function wordScores(
  cup: SavedTournament,
  { sides }: Pick<TournamentTable, 'sides'>,
  scores: number[],
): string {
  return sides.map((side, index) => `${nameOf(cup, side)} ${scores[index]}`).join(', ');
}

/** `undefined` until it is over. */
export function wordWinners(say: Say, cup: SavedTournament): string | undefined {
  if (!cup.rounds.length || !isOver(cup)) return undefined;
  const names = standingsOf(cup).flatMap(({ rank, entrant }) => (rank === 1 ? nameOf(cup, [entrant]) : []));
  return names.length > 1
    ? say('result.shared', { names: say.list(names) })
    : say('pad:winner', { name: names[0] });
}

export function wordMeasure(say: Say, row: ExplainedStanding, measure: Measure): string {
  return measure === 'margin' ? say.signed(row.margin, 0) : wordWins(say, row[measure]);
}

/** Why a row is under the one above, where the first column does not show it. */
export function wordTieBreak(
  say: Say,
  cup: SavedTournament,
  above: ExplainedStanding | undefined,
  row: ExplainedStanding,
): string {
  const { behindOn } = row;
  const isHeats = cup.settings.format === 'heats';
  if (!above || !(row.wins + row.losses + above.wins + above.losses)) return '';
  const name = nameOf(cup, [above.entrant]);
  if (!behindOn) return say('club:tie.level', { name });
  if (behindOn === 'reached') return row.wins >= above.wins ? say('club:tie.reached', { name }) : '';
  if (behindOn === (isHeats ? 'pointsFor' : 'wins')) return '';
  const [own, other] = [row, above].map((each) => wordMeasure(say, each, behindOn));
  return say(`club:tie.${behindOn}`, { name, own, other });
}

export function wordRanking(say: Say, { settings: { format, target, lowWins } }: SavedTournament): string {
  if (format === 'heats') return say(lowWins ? 'club:ranking.heats.low' : 'club:ranking.heats.high');
  const hasKnockout = format === 'knockout' || format === 'groups';
  return [
    hasKnockout && say('club:ranking.knockout'),
    say('club:ranking'),
    target && !lowWins && say('club:ranking.cap', { n: target }),
    say(format === 'round-robin' || format === 'groups' ? 'club:ranking.noBye' : 'club:ranking.bye'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A refused result is given in full, so that it can be entered again. */
export function wordRefused(say: Say, evenings: Evening[], refused: ClubChange): string {
  const said =
    refused.type === 'report' ? refused.report : refused.type === 'change' ? refused.change : undefined;
  if (!said || !('scores' in said) || said.type === 'dispute') return say('club:unsent.other');
  const cup = evenings.find(({ id }) => 'evening' in refused && id === refused.evening)?.cup;
  const isKnown = cup && said.sides.flat().every((entrant) => cup.entrants[entrant]);
  const scores = isKnown ? wordScores(cup, said, said.scores) : said.scores.join('–');
  return say('club:unsent.result', { round: said.round, table: said.table, scores });
}

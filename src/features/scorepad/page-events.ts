import { same } from '../../engine/data.js';
import { fire } from '../../tag/events.js';
import type { Scored } from './model/sheet.js';

/** Tells the page what a change of the sheet has come to, as a table would. */
export function fireEvents(pad: EventTarget, before: Scored, { sheet, state, options, lines }: Scored): void {
  const { round, scores, winners } = state;
  if (round > before.state.round) fire(pad, 'game-round-end', { round, scores });
  if (!winners.length || same([scores, winners], [before.state.scores, before.state.winners])) return;
  const ends = lines.flatMap(({ before: { round: from }, after }) =>
    after && (after.round > from || after.winners.length) ? [after.scores] : [],
  );
  const starts = [lines[0].before.scores, ...ends];
  fire(pad, 'game-end', {
    id: sheet.id,
    endedAt: new Date().toISOString(),
    scores,
    winners,
    roundScores: ends.map((end, hand) => end.map((score, seat) => score - starts[hand][seat])),
    ruleset: sheet.game.ruleset,
    options,
    seats: sheet.names.map((name) => (name ? { name } : {})),
  });
}

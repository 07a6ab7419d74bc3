import type { Seat } from '../../../engine/seats.js';
import type { View } from '../../../engine/view.js';
import type { Say } from '../../../locales/speaker.js';
import type { Player, Scene } from '../state/scene.js';

/** Gives every seat a name of its own. Only a lone person without one is "you". */
export function namePlayers(seats: readonly Seat[], say: Say): Player[] {
  return seats.map(({ name, bot }, index) => {
    // Seats that would read the same are numbered.
    const isAlike = (other: Seat): boolean => other.name === name && (!!name || !other.bot === !bot);
    const isOneOfMany = seats.filter(isAlike).length > 1;
    const n = seats.slice(0, index + 1).filter(isAlike).length;
    if (name) return { name: isOneOfMany ? `${name} ${n}` : name, you: false, bot };
    if (bot) return { name: say(isOneOfMany ? 'bot.numbered' : 'bot', { n }), you: false, bot };
    return isOneOfMany
      ? { name: say('player', { n: index + 1 }), you: false }
      : { name: say('you'), you: true };
  });
}

export function onTurn({ view, players }: Scene): Player {
  return players[view.turn ?? 0];
}

export function listScores({ view, players, say }: Scene): string {
  return say('scores.now', {
    scores: players.map(({ name }, seat) => `${name} ${view.scores[seat]}`).join(', '),
  });
}

export function nameWinners({ view, players, say }: Scene<View>, teams: boolean): string {
  const winners = view.winners.map((seat) => players[seat]);
  if (players.length === 1) return say('points', { n: view.scores[0] });
  if (winners.length === 1) return say('result.win', winners[0]);
  const names = say.list(winners.map(({ name }) => name));
  return say(teams && winners.length === 2 ? 'result.team' : 'result.shared', { names });
}

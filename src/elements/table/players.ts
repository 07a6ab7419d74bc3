import type { Seat } from '../../engine/seats.js';
import type { View } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';
import type { Player, Scene } from './context.js';

/** Gives every seat a name of its own. Only a lone person without one is "you". */
export function namePlayers(seats: readonly Seat[], say: Say): Player[] {
  const people = seats.filter((seat) => !seat.bot);
  const bots = seats.filter((seat) => seat.bot && !seat.name);
  return seats.map((seat, index) => {
    const { name, bot } = seat;
    const namesakes = seats.filter((other) => other.name === name);
    if (name)
      return {
        name: namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name,
        you: false,
        bot,
      };
    if (bot)
      return {
        name: say(bots.length > 1 ? 'bot.numbered' : 'bot', { n: bots.indexOf(seat) + 1 }),
        you: false,
        bot,
      };
    const you = people.filter((person) => !person.name).length === 1;
    return { name: you ? say('you') : say('player', { n: index + 1 }), you };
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

import type { Preferences } from '../../connect/preferences.js';
import type { Seat } from '../../engine/seats.js';
import type { View } from '../../engine/view.js';
import type { Say } from '../../locales/speaker.js';
import type { Player, Scene } from './scene.js';

/** Bots take these characters in turn. The faces that people can pick come after them. */
export const CAST = 'Rosa Mei Omar Jo Luis Ines Kofi Yuki Nils Asha'.split(' ');

/** Gives every seat a name of its own. Only a lone person without one is "you". */
export function namePlayers(
  seats: readonly Seat[],
  {
    say,
    displayOptions,
    preferences,
    company,
  }: {
    say: Say;
    displayOptions: { noFaces: boolean };
    preferences: Preferences;
    company?: Partial<Player>[];
  },
): Player[] {
  const free = CAST.filter(
    (character) => !seats.some(({ name }) => name?.toLowerCase() === character.toLowerCase()),
  );
  return seats.map(({ name, bot }, index) => {
    // Seats that would read the same are numbered.
    const isAlike = (other: Seat): boolean => other.name === name && (!!name || !other.bot === !bot);
    const isOneOfMany = seats.filter(isAlike).length > 1;
    const n = seats.slice(0, index + 1).filter(isAlike).length;
    // Bots that the page has named take their faces from the other end of the cast.
    const botsBefore = seats.slice(0, index).filter((other) => other.bot && !other.name === !name).length;
    const character = free.at(name ? -1 - botsBefore : botsBefore)!;
    const face = bot ? CAST.indexOf(character) : preferences.portraits?.[index];
    const player = { you: false, bot, face };
    if (name) return { ...player, name: isOneOfMany ? `${name} (${n})` : name, ...company?.[index] };
    if (bot)
      return {
        ...player,
        name: displayOptions.noFaces ? say(isOneOfMany ? 'bot.numbered' : 'bot', { n }) : character,
      };
    return { ...player, name: isOneOfMany ? say('player', { n: index + 1 }) : say('you'), you: !isOneOfMany };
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

export function nameWinners({ view, players, say, displayOptions }: Scene<View>, teams: boolean): string {
  // "You" has a capital, and so comes first.
  const winners = view.winners.map((seat) => players[seat]).sort((a, b) => +b.you - +a.you);
  if (players.length === 1) return say('points', { n: view.scores[0] });
  if (winners.length === 1) return say('result.win', winners[0]);
  const isTeam = teams && winners.length === 2;
  const team = isTeam && (displayOptions.teamNames as string[] | undefined)?.[view.winners[0]];
  return say(isTeam ? 'result.team' : 'result.shared', {
    names: team || say.list(winners.map(({ name }) => name)),
  });
}

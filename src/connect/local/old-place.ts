import type { GameInfo } from '../../engine/game-info.js';
import { readPlayers, type Seat } from '../../engine/seats.js';
import { seatsOf, type Setup } from '../../engine/setup.js';
import { readFreeText } from '../../text/typed.js';
import type { Options } from '../../engine/view.js';
import { comesTo, plainest, same, sorted, type Values } from '../signature.js';
import type { OldPlace } from './storage-slot.js';

/** Whether `old` took a part of `players` for a name that is none today, or for a bot that is a name today. */
function isMisread(old: Seat[], seats: Seat[], players: unknown): boolean {
  const names = old.flatMap(({ name }) => name ?? []);
  if (names.some((name) => !seats.some((seat) => seat.name === name)))
    return names.every((name) => String(players).includes(name));
  const others = seats.filter((seat, index) => !same(seat, old[index]));
  return others.length > 0 && others.every(({ name }) => (readPlayers(`You, ${name}`) as Seat[])[1].bot);
}

/** The old name counted each option that the page `gave`, and the page may have added or dropped defaults since. */
export function oldPlaceOf(info: GameInfo, setup: Setup<Options>, gave: Values, luck?: string): OldPlace {
  const options: Values = { ...setup.options };
  const names = Object.keys(options);
  const seats = seatsOf(setup);
  const statedIn = (values: Values): Values =>
    Object.fromEntries(
      names.map((name) => [name, (values[name] ?? null) === null ? undefined : options[name]]),
    );
  const toggled = (values: Values): Values[] => [
    values,
    ...names.map((name) => ({ ...values, [name]: values[name] === undefined ? options[name] : undefined })),
  ];
  const sign = (values: Values, listed?: Seat[], seed = luck): string => {
    const stated = sorted(values).map(([name, value]) => {
      const spec = info.options[name];
      const known = spec.type === 'list' && spec.firstValues;
      return [name, known ? known.filter((each) => (value as unknown[]).includes(each)) : value];
    });
    return JSON.stringify([stated, listed, setup.script, seed]);
  };
  const areUsual = same(seats, seatsOf({ options: setup.options }));
  return {
    find(named) {
      for (const values of [gave, plainest(info, setup)].map(statedIn).flatMap(toggled).flatMap(toggled)) {
        const name = named(sign(values, seats)) ?? (areUsual ? named(sign(values)) : undefined);
        if (name && comesTo(info, values, setup)) return name;
      }
      return undefined;
    },
    holds: ({ game, day }) =>
      comesTo(info, game.options, setup) &&
      same([game.seats, game.script], [seats, setup.script]) &&
      (luck ? luck === (day ? 'daily' : readFreeText(game.seed)) : !day && /^[\da-f]{32}$/.test(game.seed)),
    misread: ({ game: { seats: old = [], seed } }) =>
      isMisread(old, seats, gave.players)
        ? sign({ ...statedIn(gave), players: old.length }, old, readFreeText(seed) === luck ? seed : luck)
        : undefined,
  };
}

import type { PropertyDeclarations } from 'lit';
import { kebabCase, type OptionSpec, type OptionSpecs } from '../engine/options.js';

/** Attributes that every table takes as free text. */
export const texts = {
  seed: {
    description: 'Any text: the same dice and deals each time. `daily` is the same for everyone on one date.',
  },
  script: { description: 'Fixed rolls or deals, as JSON. Once they run out, the seed takes over.' },
  storageKey: {
    description:
      'Keep the game in `localStorage` under this name, and resume it. Without it no game is stored.',
  },
  server: {
    description:
      'The address of a `pipworks serve`. The table offers “Play with friends”, and follows invite links.',
  },
  room: {
    description: 'With `server`, a standing table of this name: whoever opens the page sits down or watches.',
  },
  playerName: { description: 'Fills in the name that a room asks for.' },
  moves: { description: 'Moves that are already made, such as `5-5, 5-0 left {Ten again.}`.' },
  mode: {
    description:
      '`play` goes on from `moves`, and `replay` steps through them; or `puzzle`, `lesson` or `study`.',
  },
  at: { description: 'In a replay, how many moves are shown at first: 0, a number, or `end`.' },
  answer: {
    description: 'A puzzle’s or a lesson’s moves, with the replies. Without it, the engine’s best move.',
  },
  lesson: { description: 'One of the game’s own lessons, such as `knocks`.' },
  hand: { description: 'In a study, your tiles: those that were dealt, and then those that you drew.' },
  heading: { description: 'A title of your own, over the table.' },
  teamNames: { description: 'What two pairs of partners are called, such as `Reds, Blues`.' },
} as const;

/** Each property holds what it was given, text or value. It is read, and compared, when the table updates. */
export function propertiesFor(...declarations: object[]): PropertyDeclarations {
  const names = declarations.flatMap((declared) => Object.keys(declared));
  return Object.fromEntries(names.map((name) => [name, { attribute: kebabCase(name) }]));
}

export function valuesOf(element: object, declared: object): Record<string, unknown> {
  const properties = element as Record<string, unknown>;
  return Object.fromEntries(Object.keys(declared).map((name) => [name, properties[name]]));
}

/** Whether this is what a framework writes for a binding that it clears: a blank or the number 0, where neither means anything. */
function isCleared(spec: OptionSpec, value: unknown): boolean {
  if (spec.type === 'boolean' || spec.type === 'list' || spec.aliases?.true) return false;
  if (value === 0) return spec.type === 'choice' || (spec.type === 'integer' && spec.min > 0);
  return typeof value === 'string' && !value.trim();
}

/** The element's options, as they were given. */
export function optionsOf(element: Element, specs: OptionSpecs): Record<string, unknown> {
  const values = valuesOf(element, specs);
  for (const [name, spec] of Object.entries(specs)) {
    const spellings = [kebabCase(name), ...(spec.otherNames ?? [])];
    const isBare = spec.needsValue && spellings.some((each) => element.hasAttribute(each));
    if (!isBare && isCleared(spec, values[name])) values[name] = undefined;
  }
  return values;
}

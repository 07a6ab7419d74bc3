import { writeFileSync } from 'node:fs';
import { newFile } from './helpers.js';

/**
 * Writes a game for `--game`, and returns its path: two take one step or two, and the first to the end wins.
 * `opening`, `step`, `view`, `pause` and `bot` are statements to run in those functions, which see `options` and `turn`.
 * While the expression `loops` is true, the chart does not come to rest.
 */
export function raceGame({ move = 'step', option = 'length', top = '', more = '', ...first } = {}) {
  const { opening = '', step = '', view = '', pause = '', bot = '', loops = 'false' } = first;
  const path = `${newFile()}-race.mjs`;
  writeFileSync(
    path,
    `import { defineRuleset, opening } from '${new URL('../../dist/kit.js', import.meta.url)}';
    import { assign, createMachine } from '${new URL('../../node_modules/xstate/dist/xstate.cjs.mjs', import.meta.url)}';
    ${top}
    const step = assign(({ context: { options, turn, scores, history }, event }) => {
      ${step}
      const score = scores[turn] + event.by;
      const winners = score >= options.${option} ? [turn] : [];
      return { scores: scores.with(turn, score), winners, turn: 1 - turn, history: [...history, { seat: turn, move: event }] };
    });
    export const race = defineRuleset({
      id: 'race',
      options: {
        players: { type: 'integer', min: 2, max: 2, default: 2 },
        ${option}: { type: 'integer', min: 4, max: 99, default: 10 },
      },
      machine: createMachine({
        context: ({ input, input: { options } }) => { ${opening} return { ...opening(input), round: 1 }; },
        initial: 'racing',
        states: {
          racing: {
            meta: { phase: 'racing' },
            on: { ${move}: { actions: step } },
            always: [
              { guard: ({ context }) => context.winners.length > 0, target: 'over' },
              { guard: ({ context: { options, history } }) => ${loops}, target: 'looping' },
            ],
          },
          looping: { always: 'racing' },
          over: { meta: { phase: 'over' } },
        },
      }),
      legalMoves: () => [{ type: '${move}', by: 1 }, { type: '${move}', by: 2 }],
      view: ({ options, turn }) => { ${view} return {}; },
      pacing: { pause: ({ options, turn }) => { ${pause} return 0; } },
      medium: ({ options, turn, legalMoves }) => { ${bot} return legalMoves[1]; },
      ${more}
    });`,
  );
  return path;
}

import type { DominoOptions } from '../../games/dominoes/options.js';
import { variantOf } from '../../games/dominoes/variants.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';

export function howToPlay(say: Say, options: DominoOptions): string[] {
  const { variant, set, handSize, drawing, reserve, lead, scoring, target, rounds, teams, calls } = options;
  const { inPlay, spinner, handsEnd, bothGoOut, exactFinish } = variantOf(options);
  const when = (applies: unknown, key: string, n?: number | null): string =>
    applies ? say(`line.help.${key}` as MessageKey, { n: n ?? undefined, set }) : '';
  const paragraphs = [
    [when(true, 'match', handSize), when(true, `lead.${lead}`)],
    [when(true, drawing ? `drawing.${drawing}` : 'knock'), when(reserve, 'reserve', reserve)],
    [
      when(inPlay, spinner ? 'muggins' : variant),
      when(spinner, 'spinner'),
      when(options.slowFinish, 'slowFinish'),
    ],
    [
      when(true, 'end'),
      when(true, scoring ? `scoring.${scoring}` : `end.${variant}`),
      when('step' in handsEnd && handsEnd.step > 1, 'rounded'),
    ],
    [when(teams, bothGoOut ? 'teams.both' : 'teams')],
    ...calls.map((call) => [when(true, `call.${call}`)]),
    [when(target, exactFinish ? 'exact' : 'target', target), when(rounds, 'rounds', rounds)],
  ];
  return paragraphs.map((lines) => lines.filter(Boolean).join(' '));
}

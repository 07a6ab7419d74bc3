import type { MessageKey, Scene } from 'pipworks/kit/table';
import type { DominoPlayed } from '../../rules/state.js';
import type { DominoView } from '../../rules/view.js';

export function describeCall(
  { say, players }: Scene<DominoView>,
  { seat, accused, right, points, penalty }: DominoPlayed,
  call: string,
): string {
  const called = say('call.made', { ...players[seat], call: say(`call.${call}` as MessageKey) });
  if (right === undefined) return called;
  const gainer = players[right ? seat : (accused ?? seat)];
  return [
    called,
    say(right ? 'call.right' : 'call.wrong'),
    points ? say('line.scores', { ...gainer, n: points }) : '',
    penalty ? say('line.drew', players[accused!]) : '',
    right && call === 'domino' && !penalty ? say('call.noStock') : '',
  ]
    .filter(Boolean)
    .join(' ');
}

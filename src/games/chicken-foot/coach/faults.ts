import type { Fault, Mistake } from 'pipworks/kit/rules';
import { isDouble } from 'pipworks/kit/tiles';
import { trainFault, type Laying } from 'pipworks/kit/trains';
import type { ChickenFootView } from '../rules/view.js';

function fault(name: string, facts: Fault['facts'], marks: string[]): Fault {
  return { lesson: 'foot-doubles', key: `fault:foot.${name}`, facts, marks };
}

function doubleFault(view: ChickenFootView, made: Laying, better: Laying): Fault | undefined {
  const toesFor = ({ tile, followers }: Laying): number => (isDouble(tile) ? followers.length : 0);
  const isBare = (laying: Laying): boolean => isDouble(laying.tile) && !toesFor(laying);
  const tiles = [better.tile];
  if (isBare(made) && !isBare(better)) return fault('bare', { tiles: [made.tile] }, [made.tile]);
  if (toesFor(better) > toesFor(made))
    return fault('toes', { tiles, n: toesFor(better) }, [better.tile, ...better.followers]);
  if (isDouble(better.tile) && !isDouble(made.tile)) return fault('double', { tiles }, tiles);

  // An end that is opened for a double lets it go later.
  const wayFor = ({ followers }: Laying): string | undefined => followers.find(isDouble);
  const double = wayFor(better);
  const isOpen = view.arms.some(({ pips }) => pips === better.opens);
  if (double && !isOpen && !wayFor(made)) return fault('way', { tiles: [double] }, [better.tile, double]);
  return undefined;
}

export function faultOf(mistake: Mistake<ChickenFootView>): Fault | undefined {
  return trainFault(mistake, {
    name: 'foot',
    lessons: { blank: 'foot-heavy', lacked: 'foot-doubles', heavy: 'foot-heavy', follow: 'foot-doubles' },
    own: doubleFault,
    isOpenTo: () => true,
  });
}

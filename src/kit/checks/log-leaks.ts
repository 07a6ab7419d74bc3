import type { Chart } from '../../engine/chart.js';
import { isRecord } from '../../engine/data.js';
import { nameOf, partsOf, without } from '../../engine/bots/pieces.js';
import { checkpointOf, positionAt, type Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Move, View } from '../../engine/view.js';
import { handsAt } from '../../host/open-view.js';

/** Finds a hidden piece in the entry that a move has added to the shared history. */

export interface Step {
  ruleset: Ruleset;
  chart: Chart;
  before: Position<View>;
  move: Move;
  after: Position<View>;
}

type Fields = Record<string, unknown>;

/** How many other pieces are put in a drawn one's place. */
const STAND_INS = 5;

function isNameOf(piece: unknown, value: unknown): boolean {
  if (typeof value === 'string' && typeof piece !== 'object') return value.includes(String(piece));
  if (isRecord(piece) && isRecord(value))
    return Object.entries(piece).every(([field, part]) => nameOf(value[field]) === nameOf(part));
  return nameOf(value) === nameOf(piece);
}

/** Whether `other` names `standIn` just where `value` names `piece`. */
function follows(value: unknown, other: unknown, piece: unknown, standIn: unknown): boolean {
  if (nameOf(value) === nameOf(other)) return false;
  if (isNameOf(piece, value) && isNameOf(standIn, other)) return true;
  if (typeof value !== 'object' || typeof other !== 'object' || !value || !other) return false;
  return Object.entries(value).some(([field, part]) =>
    follows(part, (other as Fields)[field], piece, standIn),
  );
}

function entryOf({ state }: Position<View>): unknown {
  return state.history.at(-1);
}

function inSight({ ruleset, before, after }: Step): unknown {
  return [before, after].map(({ state, phase }) => ruleset.view(state, phase, null));
}

/** The same step with the two pieces changed over in a pile; nothing if the rules will not have that. */
function swapped(step: Step, pile: string, piece: unknown, standIn: unknown): Step | undefined {
  const { ruleset, chart, before, move } = step;
  const swap = (each: unknown): unknown =>
    nameOf(each) === nameOf(piece) ? standIn : nameOf(each) === nameOf(standIn) ? piece : each;
  const { value, context, historyValue } = before.snapshot;
  try {
    const changed = { ...context, [pile]: context[pile].map(swap) };
    const from = positionAt(
      ruleset,
      checkpointOf(ruleset.machine.resolveState({ value, context: changed, historyValue })),
    );
    // The move itself may name the piece that it draws.
    const same = from.legal[before.legal.indexOf(move)];
    return {
      ...step,
      before: from,
      move: same,
      after: positionAt(ruleset, checkpointOf(chart.next(from.snapshot, same))),
    };
  } catch {
    return undefined;
  }
}

/** The list in the state that a piece has been taken from, unless it is a pile whose pieces were laid there in the open. */
function pileOf({ before, after }: Step, piece: unknown): string | undefined {
  const [was, is] = [before.state, after.state] as unknown as Fields[];
  const hasPiece = (pieces: unknown[]): boolean => pieces.some((each) => nameOf(each) === nameOf(piece));
  const pile = ['stock', ...Object.keys(was)].find((name) => {
    const [old, now] = [was[name], is[name]];
    return name !== 'history' && Array.isArray(old) && Array.isArray(now) && hasPiece(without(old, now));
  });
  return pile === 'stock' || !hasPiece(partsOf(before.state.history)) ? pile : undefined;
}

/**
 * A piece that came from a pile into a hand, and that the history names though a spectator's view does not show it. Its
 * name could be there by chance, as a number or as a like piece, so the move is made again with others in its place.
 */
export function drawnInLog(step: Step): unknown {
  const { ruleset, before, after } = step;
  const drawn = without(handsAt(ruleset, after).flat(), handsAt(ruleset, before).flat());
  return drawn.find((piece) => {
    const pile = partsOf(entryOf(after)).some((part) => isNameOf(piece, part)) && pileOf(step, piece);
    if (!pile) return false;
    const kinds = new Map((before.snapshot.context[pile] as unknown[]).map((each) => [nameOf(each), each]));
    kinds.delete(nameOf(piece));
    const verdicts = [...kinds.values()].slice(0, STAND_INS).flatMap((standIn) => {
      const other = swapped(step, pile, piece, standIn);
      if (!other) return [];
      const isLogged = follows(entryOf(after), entryOf(other.after), piece, standIn);
      return [isLogged && !follows(inSight(step), inSight(other), piece, standIn)];
    });
    return verdicts.length > 0 && verdicts.every(Boolean);
  });
}

/** A piece that is still in a hand or the stock, where the entry holds that very list and a spectator's view does not. */
export function listInLog(step: Step): unknown {
  const listsAt = ({ state }: Position<View>): unknown[][] => {
    const { hands = [], stock = [] } = state as { hands?: unknown[][]; stock?: unknown[] };
    return [stock, ...Object.values(hands)].map((list) => (Array.isArray(list) ? list : []));
  };
  const [was, is] = [listsAt(step.before), listsAt(step.after)];
  // What a move itself names, its maker has chosen to show.
  const chosen = partsOf(step.move);
  const logged = partsOf(entryOf(step.after)).filter((part) => !chosen.includes(part));
  const shown = partsOf(inSight(step)).map(nameOf);
  return is
    .flatMap((now, place) => {
      const old = was[place];
      const isRestOfOld = logged.includes(old) && now.length < old.length && !without(now, old).length;
      return logged.includes(now) || isRestOfOld ? now : [];
    })
    .find((piece) => !shown.includes(nameOf(piece)));
}

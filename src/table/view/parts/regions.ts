import { noChange, type ChildPart } from 'lit';
import { setChildPartValue } from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../model/table-state.js';

type Draw = (state: TableState) => unknown;

/** A place in a table's drawing that can be drawn by itself. */
export interface Region {
  holder: Element;
  redraw(state: TableState): void;
}

/** By table, and then by name. */
const regions = new WeakMap<object, Record<string, Region | undefined>>();

let isAhead = false;

class RegionDirective extends Directive {
  render(_name: string, state: TableState, draw: Draw): unknown {
    return draw(state);
  }

  override update(part: ChildPart, [name, state, draw]: [string, TableState, Draw]): unknown {
    const table = part.options!.host!;
    if (!regions.has(table)) regions.set(table, {});
    regions.get(table)![name] = {
      get holder() {
        return part.startNode!.parentElement!;
      },
      redraw(next) {
        isAhead = true;
        try {
          setChildPartValue(part, region(name, next, draw));
        } finally {
          isAhead = false;
        }
      },
    };
    return draw(state);
  }
}

/**
 * Names a part of the drawing, so that a board's `lead` can have it drawn ahead of the rest. `draw` is then called with
 * a newer state, so it must take all that a move changes from its argument.
 */
export const region = directive(RegionDirective) as <V extends View>(
  name: string,
  state: TableState<V>,
  draw: (state: TableState<V>) => unknown,
) => unknown;

/** Leaves a value as it is while a region is drawn ahead, for the next frame to put right. A guard that the region draws would keep it so for good. */
export function withTheRest(draw: () => unknown): unknown {
  return isAhead ? noChange : draw();
}

export function findRegion(table: object, name: string): Region | undefined {
  const found = regions.get(table)?.[name];
  return found?.holder?.isConnected ? found : undefined;
}

/** Draws only if `data`, as JSON, is not what it last was, or the table's words, looks or players are not. */
export function whenChanged<V extends View>(
  { say, art, tempo, displayOptions, players }: TableState<V>,
  data: unknown,
  draw: () => unknown,
): unknown {
  return guard([say, art, tempo, JSON.stringify([data, displayOptions, players])], draw);
}

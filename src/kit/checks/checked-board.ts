import { css, html, type TemplateResult } from 'lit';
import { moveWithArrows } from '../../table/view/access/focus.js';
import type { Board, BoardTools, CreateBoard } from '../../table/view/board.js';
import type { TableState } from '../../table/model/table-state.js';
import { quote } from '../../engine/errors.js';
import { sameMove, type MoveOf, type View } from '../../engine/view.js';

export const defaultBoardStyles = css`
  .with-arrows {
    display: contents;
  }
`;

/** A board may have a use of its own for the arrows. */
function onKey(event: KeyboardEvent): void {
  if (!event.defaultPrevented) moveWithArrows(event);
}

function withArrows(pieces: unknown): TemplateResult {
  return html`<div class="with-arrows" @keydown=${onKey}>${pieces}</div>`;
}

/** Gives a new board the keys that every table's help tells of, and names a move of its that the table would only ignore. */
export function checkedBoard<V extends View>(tag: string, create: CreateBoard<V>): CreateBoard<V> {
  return (tools: BoardTools<V>): Board<V> => {
    let drawn: TableState<V> | undefined;
    const play = (move: MoveOf<V>): void => {
      const moves = drawn?.moves ?? [];
      if (moves.length && !moves.some((legal) => sameMove(legal, move ?? {})))
        return console.error(
          `pipworks: the board of <${tag}> played ${quote(move)}, which is none of ${JSON.stringify(moves)}.`,
        );
      tools.play(move);
    };
    const board = create({ ...tools, play });
    const [centre, rack] = [board.centre.bind(board), board.rack?.bind(board)];
    board.centre = (state) => {
      drawn = state;
      return withArrows(centre(state));
    };
    if (rack) board.rack = (state) => withArrows(rack(state));
    board.back ??= () => {
      const isHalfChosen = !!board.reset && !!drawn && !!board.status?.(drawn);
      if (isHalfChosen) board.reset!();
      return isHalfChosen;
    };
    return board;
  };
}

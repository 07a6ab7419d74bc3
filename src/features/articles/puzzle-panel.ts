import { html, nothing, type TemplateResult } from 'lit';
import type { Puzzle, Verdict } from './study/puzzle.js';
import { unique } from '../../engine/data.js';
import type { MoveOf, View } from '../../engine/view.js';
import { writeMoves } from '../notation.js';
import { button } from '../../table/view/parts/controls.js';
import { winChance } from '../../table/model/guide.js';
import type { TableState } from '../../table/model/table-state.js';

const MOST_RULED_OUT = 3;
/** A question of more letters is set as plain text. */
const SHORT_QUESTION = 60;

/** At first some moves that it is not, where that leaves a choice. Then the piece to look at, or the move itself. */
function wordHint<V extends View>(
  state: TableState<V>,
  { view, move, isAgain }: Verdict<V> & { type: 'hint' },
): string {
  const { say, definition } = state;
  const name = (each: MoveOf<V>): string => definition.narrator.nameMove({ ...state, view }, each);
  const others = unique(view.legalMoves.map(name)).filter((other) => other !== name(move));
  if (others.length > 1 && !isAgain) {
    const ruledOut = others.slice(-Math.min(MOST_RULED_OUT, others.length - 1));
    return say('puzzle.notThese', { moves: ruledOut.join('; ') });
  }
  const { tile, tiles } = move as { tile?: string; tiles?: number[] };
  const piece = tile?.replace('-', '–') ?? tiles?.at(-1);
  return piece === undefined ? say('puzzle.try', { move: name(move) }) : say('puzzle.lookAt', { piece });
}

function wordVerdict<V extends View>(state: TableState<V>, { verdict, tries }: Puzzle<V>): string {
  const { say, definition, guide } = state;
  if (!('move' in verdict)) return say(`puzzle.${verdict.type}`);
  if (verdict.type === 'hint') return wordHint(state, verdict);
  const before = { ...state, view: verdict.view };
  const move = definition.narrator.nameMove(before, verdict.move);
  const told = say(`puzzle.${verdict.type}`, { move, n: tries });
  const analysis = 'analysis' in verdict && verdict.analysis;
  if (!analysis) return told;
  // A figure that needs a legend would be jargon here.
  const plain = analysis.unit === 'win-chance' && winChance(say, analysis);
  const figure = guide?.legend ? plain : guide?.explain(before, analysis);
  return `${told} ${move}${figure ? `: ${figure}` : ''}.`.replace(/\.+$/, '.');
}

/** The question, what the reader was last told, and the ways to get help. */
export function renderPuzzle<V extends View>(state: TableState<V>, puzzle: Puzzle<V>): TemplateResult {
  const { say } = state;
  const { verdict, isOver, question, comments: later } = puzzle;
  const isAsking = verdict.type === 'asking';
  const isLong = !!question && question.length > SHORT_QUESTION;
  return html`<div class="lines told" tabindex="0" role="group" aria-label=${say('puzzle')}>
      <p class="question ${isLong ? 'long' : isAsking && !later.length ? '' : 'asked'}">
        <bdi>${question ?? say('puzzle.asking')}</bdi>
      </p>
      <div class="news">
        <div role="status">
          <p class="verdict" data-verdict=${verdict.type}>
            ${isAsking ? nothing : wordVerdict(state, puzzle)}
          </p>
          ${later.map(({ move, comment }) => html`<p>${move ? html`<b>${writeMoves(state.info, [move]).replaceAll('-', '–')}:</b>` : nothing} <bdi>${comment}</bdi></p>`)}
        </div>
        ${isOver ? html`<slot name="result"></slot>` : nothing}
      </div>
    </div>
    <div class="helps">
      ${
        isOver
          ? button(say('puzzle.again'), () => puzzle.startAgain(), { name: 'again' })
          : [
              button(say('hint'), () => void puzzle.hint(), { name: 'clue', focus: null }),
              button(say('puzzle.show'), () => puzzle.showSolution(), { name: 'solution', focus: null }),
            ]
      }
    </div>`;
}

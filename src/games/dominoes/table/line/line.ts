import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Cloth, renderLaidTile, type BoardTools, type TableState } from 'pipworks/kit/table';
import type { DominoView } from '../../rules/view.js';
import { renderEnds, type EndChoice } from './ends.js';
import { NO_TILES, subjectOf, type Layout } from './layout.js';
import { LineLayout } from './line-layout.js';

type State = TableState<DominoView>;

/** The line of play. */
export class Line {
  readonly #tools: BoardTools<DominoView>;
  readonly #layouts = new LineLayout();
  readonly #cloth: Cloth;
  #layout: Layout = NO_TILES;

  constructor(tools: BoardTools<DominoView>) {
    this.#tools = tools;
    this.#cloth = new Cloth(tools);
  }

  /** If tiles that lie already have to make room, they are seen to. */
  update({ view, plan }: State): void {
    const before = this.#layout.tiles;
    this.#layout = this.#layouts.of(view, plan.usualField);
    const { tiles } = this.#layout;
    if (tiles.length === before.length + 1 && tiles[0] !== before[0])
      this.#tools.motion.expect('[data-still]');
  }

  render(state: State, choices: EndChoice[]): TemplateResult {
    const { view, say, displayOptions } = state;
    const layout = this.#layout;
    const { tiles } = layout;
    const player = view.history.findLast(({ move }) => move.type === 'play')?.seat;
    return this.#cloth.render(state, {
      tiles,
      subject: subjectOf(layout, !view.hands),
      name: say('line', { n: tiles.length }),
      under: tiles.length ? nothing : html`<i class="lead"></i>`,
      renderLaid(placed, isInSight) {
        const from = placed === tiles.at(-1) ? `seat-${player}` : undefined;
        const look = from ? 'latest' : isInSight ? '' : 'far';
        return guard([placed, look, displayOptions.faces], () => renderLaidTile(state, placed, look, from));
      },
      isChoosing: choices.length > 0,
      renderEnds: (targets) => renderEnds(state, layout, choices, targets),
    });
  }
}

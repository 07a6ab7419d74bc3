import { html, nothing, type TemplateResult } from 'lit';
import { formatRank, RANK } from 'pipworks/kit/cards';
import { ascending, best, isSettled, range, sum } from 'pipworks/kit/rules';
import {
  button,
  clamp,
  isBest,
  moveWithArrows,
  px,
  region,
  renderDie,
  totalOf,
  vars,
  type Award,
  type Board,
  type BoardTools,
  type Needs,
  type SeatView,
  type TableState,
} from 'pipworks/kit/table';
import { endsTurn, type BoxMove } from '../rules/rules.js';
import type { BoxView } from '../rules/view.js';
import { hasCards, narrator, pieceWord } from './narrator.js';

type State = TableState<BoxView>;

/** The box fills the field. Its flaps stand in one row, or in two where that makes them wider. */
function sizesOf(state: State): Record<string, string> {
  const { view, plan } = state;
  const { field, em } = plan;
  const isCards = hasCards(view.options, state.displayOptions);
  const width = Math.min(field.width - 4, 46 * em);
  const shape = isCards ? 1.34 : 1.65;
  const room = Math.min(field.height - 0.6 * em, Math.max(22 * em, width * 1.2)) - 1.9 * em;
  const ways = [1, 2].map((rows) => {
    const across = Math.ceil(view.options.tiles / rows);
    const height = Math.min(
      ((width - 1.7 * em) / across) * shape,
      Math.max(24, (room - 4 * em) / rows),
      (room * (0.34 + rows * 0.14)) / rows,
    );
    const flap = Math.min((width - 1.7 * em) / across, height / (isCards ? shape : 1));
    return { rows, across, flap: Math.floor(flap), height };
  });
  const { rows, across, flap, height } =
    ways[0].flap >= 3 * em ? ways[0] : best(ways, (way) => way.flap + way.height / 2);
  const tray = Math.min(13 * em, room - rows * height);
  return {
    flap: px(flap),
    tall: px(height),
    figure: px(Math.min(flap * 0.54, height * 0.5)),
    rank: px(across * flap),
    tray: px(tray),
    die: px(clamp(Math.min(tray * 0.42, (across * flap) / view.options.dice - 1.6 * em), 30, 4.6 * em)),
  };
}

function renderDice({ view: { history, options } }: State): TemplateResult[] {
  const faces = history.at(-1)?.dice;
  const throwNumber = history.findLastIndex(({ move }) => move.type === 'roll');
  return range(faces?.length ?? options.dice).map((die) =>
    renderDie(die, { sides: options.sides, face: faces?.[die], throwNumber }),
  );
}

export class BoxBoard implements Board<BoxView> {
  readonly #tools: BoardTools<BoxView>;
  /** In rising order. */
  #picked: number[] = [];

  constructor(tools: BoardTools<BoxView>) {
    this.#tools = tools;
  }

  needs({ options }: BoxView): Needs {
    return { hasLongScores: options.scoring === 'digits' && options.players > 2 };
  }

  lead({ type }: { type: string }): string {
    return type === 'roll' ? 'dice' : 'flaps';
  }

  reset(): void {
    this.#picked = [];
  }

  back(): boolean {
    const hadAny = this.#picked.length > 0;
    this.reset();
    return hadAny;
  }

  awards({ history }: BoxView, gains: number[]): Award[] {
    const { seat } = history.at(-1)!;
    return gains[seat] ? [{ points: gains[seat], from: '.tray', to: totalOf(seat) }] : [];
  }

  centre(state: State): TemplateResult {
    const { view, say, displayOptions } = state;
    const { history, options } = view;
    const last = history.at(-1);
    const choosing = view.phase === 'choosing';
    return html`<div
      class="box ${hasCards(options, displayOptions) ? 'cards' : 'tiles'}"
      part="box"
      ${vars(sizesOf(state))}
    >
      <div class="flaps" role="group" aria-label=${say('box')} @keydown=${moveWithArrows}>
        ${region('flaps', state, (now) => range(options.tiles, 1).map((tile) => this.#renderFlap(now, tile)))}
      </div>
      <div class="tray">
        <div class="dice ${choosing || isSettled(view) ? '' : 'idle'}">
          ${region('dice', state, renderDice)}
        </div>
        <p class="tally">${choosing ? html`<b>${this.#tally(state)}</b>` : nothing}</p>
      </div>
      ${
        last?.standing.length === 0
          ? html`<div class="cheer ${isSettled(view) ? '' : 'brief'}" aria-hidden="true">
              <b>${say('box.cheer')}</b>
            </div>`
          : nothing
      }
    </div>`;
  }

  seat({ view, say }: State, seat: number): SeatView {
    const end = view.history.find((played) => played.seat === seat && endsTurn(played));
    if (!end) return {};
    const { standing } = end;
    return {
      pieces: html`<span class="left">${standing.map((tile) => html`<i>${tile}</i> `)}</span>`,
      says: standing.length ? undefined : say('box.cheer'),
      mood: standing.length < 3 ? 'glad' : standing.length > 5 ? 'glum' : undefined,
    };
  }

  /** Each button keeps its place, so that quick play never finds one where the other was. */
  controls(state: State): unknown {
    const { say, moves, view } = state;
    const { play } = this.#tools;
    const rolls: BoxMove[] =
      view.options.oneDie === 'never' ? [{ type: 'roll' }] : [{ type: 'roll' }, { type: 'roll', dice: 1 }];
    const mayRoll = moves[0]?.type === 'roll';
    const isReady = moves[0]?.type === 'shut' && sum(this.#picked) === sum(view.dice);
    return [
      ...rolls.map((move, index) =>
        button(narrator.nameMove(state, move), () => play(move), {
          primary: !index,
          disabled: !mayRoll || !moves[index],
          best: moves.length > 1 && isBest(state, move),
        }),
      ),
      button(say('box.lay'), () => play({ type: 'shut', tiles: this.#picked }), {
        primary: true,
        disabled: !isReady,
        name: 'lay',
      }),
    ];
  }

  /** The roll, then the picks on their way to it: `7`, `1 + 2 = 3 of 7`, `1 + 2 + 4 = 7`. */
  #tally({ view, say }: State): string {
    const [picked, n] = [this.#picked, sum(view.dice)];
    const written = picked.length > 1 ? `${picked.join(' + ')} = ${sum(picked)}` : String(picked[0] ?? n);
    return picked.length && sum(picked) < n ? say('box.picked', { sum: written, n }) : written;
  }

  #renderFlap(state: State, tile: number): TemplateResult {
    const { view, say, moves, hint, displayOptions } = state;
    const picked = this.#picked.includes(tile);
    const standing = view.standing.includes(tile);
    const usable = moves.some(
      (move) => move.type === 'shut' && [tile, ...this.#picked].every((each) => move.tiles.includes(each)),
    );
    const isHinted = hint?.[0].move.type === 'shut' && hint[0].move.tiles.includes(tile);
    const dimmed = standing && !usable && moves.length > 0 && view.phase === 'choosing';
    return html`<button
      type="button"
      class="flap ${standing ? '' : 'down'} ${dimmed ? 'dimmed' : ''} ${isHinted ? 'best' : ''}"
      data-focus="1"
      data-tile=${tile}
      aria-hidden=${!standing}
      aria-pressed=${usable ? picked : nothing}
      data-means=${tile}
      ?disabled=${!usable}
      @click=${() => this.#pick(state, tile)}
    >
      <span class="unseen">${say(pieceWord(state, 'box.tile'), { n: tile })}</span>
      ${
        hasCards(view.options, displayOptions)
          ? html`<pipworks-card
                class="leaf"
                part="card"
                card=${standing ? `${formatRank(tile)}H` : ''}
                aria-hidden="true"
              ></pipworks-card>
              ${standing && tile >= RANK.jack ? html`<b class="worth" aria-hidden="true">${tile}</b>` : nothing}`
          : html`<span class="leaf" part="tile" aria-hidden="true">${standing ? tile : nothing}</span>`
      }
    </button>`;
  }

  #pick({ view, say }: State, tile: number): void {
    const { focus, announce } = this.#tools;
    const others = this.#picked.filter((picked) => picked !== tile);
    this.#picked = others.length < this.#picked.length ? others : [...others, tile].sort(ascending);
    const n = sum(view.dice);
    if (sum(this.#picked) === n) focus('[data-name=lay]');
    announce(say('box.picked', { sum: sum(this.#picked), n }));
  }
}

// A game with hidden hands, on `pipworks/kit` alone. The tests read it as text, and change it.
import { css, html } from 'lit';
import { createGame } from 'pipworks/engine';
import { defineRuleset, defineTable, opening, randomAt, shuffled } from 'pipworks/kit';
import { assign, createMachine } from 'xstate';

const TILES = ['1-0', '2-1', '3-2', '4-3', '5-4', '6-5'];

const deal = assign(({ context: { key, round } }) => {
  const stock = shuffled(TILES, randomAt(key, round));
  const hands = [stock.splice(0, 2), stock.splice(0, 2)];
  return { round: round + 1, turn: 0, history: [], hands, stock };
});

const lay = assign(({ context: { hands, scores, history, turn }, event }) => ({
  hands: hands.map((hand) => hand.filter((tile) => tile !== event.tile)),
  scores: scores.with(turn, scores[turn] + Number(event.tile[0]) + Number(event.tile[2])),
  history: [...history, { seat: turn, move: event }],
  turn: 1 - turn,
}));

const nameWinners = assign(({ context: { scores } }) => ({
  winners: [0, 1].filter((seat) => scores[seat] === Math.max(...scores)),
}));

const highTile = defineRuleset({
  id: 'high-tile',
  options: { players: { type: 'integer', min: 2, max: 2, default: 2 } },
  hasHiddenHands: true,
  machine: createMachine({
    context: ({ input }) => opening(input),
    initial: 'dealing',
    states: {
      dealing: { entry: deal, always: 'playing' },
      playing: {
        meta: { phase: 'playing' },
        on: { play: { actions: lay } },
        always: { guard: ({ context }) => context.history.length === 2, target: 'scored' },
      },
      scored: {
        meta: { phase: 'scored' },
        on: { continue: 'dealing' },
        always: { guard: ({ context }) => context.round === 3, target: 'over' },
      },
      over: { meta: { phase: 'over' }, entry: nameWinners },
    },
  }),
  legalMoves: ({ hands, turn }) => hands[turn].map((tile) => ({ type: 'play', tile })),
  view: ({ hands, stock }, phase, seat) => ({
    hand: hands[seat] ?? [],
    handSizes: hands.map((hand) => hand.length),
    stock: stock.length,
  }),
});

const piece = (tile) => html`<pipworks-tile upright tile=${tile} data-key=${tile}></pipworks-tile>`;
const back = () => html`<pipworks-tile upright></pipworks-tile>`;

defineTable({
  tag: 'high-tile',
  ruleset: highTile,
  words: { title: 'High Tile' },
  board: ({ play }) => ({
    centre: ({ view }) =>
      html`<div class="high-row">${view.history.map(({ move }) => piece(move.tile))}</div>`,
    rack: ({ view, moves, plan }) =>
      html`<div class="high-row" .style="--tile: ${plan.rack.tile}px">
        ${view.hand.map(
          (tile) =>
            html`<button
              data-focus="1"
              ?disabled=${!moves.length}
              @click=${() => play({ type: 'play', tile })}
            >
              ${piece(tile)}
            </button>`,
        )}
      </div>`,
    seat: ({ view }, seat) => ({
      pieces: html`<span class="high-held"
        >${view.hands?.[seat].map(piece) ?? Array.from({ length: view.handSizes[seat] }, back)}</span
      >`,
      note: view.handSizes[seat],
    }),
  }),
  styles: css`
    .high-row {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
      align-items: center;
      justify-content: center;
      height: 100%;
    }
    .high-row button pipworks-tile {
      display: block;
      width: var(--tile);
    }
    .high-held pipworks-tile {
      width: 1.3em;
    }
  `,
});

createGame(highTile).view(0).handSizes; // → [2, 2]

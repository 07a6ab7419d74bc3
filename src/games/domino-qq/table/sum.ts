import { css, html, type TemplateResult } from 'lit';
import { isSettled, unique } from 'pipworks/kit/rules';
import { fitAtSeats, renderHands, type Say, type Sum, type TableState } from 'pipworks/kit/table';
import { isDouble, pipsOf } from 'pipworks/kit/tiles';
import { kindOf, kindsInOrder } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';
import { arranged } from './pieces.js';
import { describePots, describeTie, hasSidePots, payoutsOf, type Payout, type Tie } from './showdown.js';
import { nameValue } from './value.js';

type State = TableState<QqView>;

/** Side pots that follow each other to one player are shown as one. */
function rowsOf(state: State): Payout[] {
  const rows: Payout[] = [];
  for (const payout of payoutsOf(state)) {
    const last = rows.at(-1);
    if (rows.length > 1 && payout.contested && payout.winner === last!.winner) last!.chips += payout.chips;
    else rows.push({ ...payout });
  }
  return rows;
}

function isShared({ pots }: QqView): boolean {
  return pots.some(({ winner, contested }) => contested && winner !== pots[0].winner);
}

/** A row for each pot: its name, who has it and with what, and its chips. */
function renderPots(state: State): TemplateResult {
  const { say, view, players } = state;
  const first = hasSidePots(view) ? 'qq.row.main' : 'qq.row.pot';
  return html`<table class="pots">
    ${rowsOf(state).map(
      ({ chips, winner, contested, value }, index) =>
        html`<tr>
          <th scope="row">${say(!index ? first : contested ? 'qq.row.side' : 'qq.row.back')}</th>
          <td>
            <bdi data-side=${winner}>${players[winner].name}</bdi>
            ${value ?? say(contested ? 'qq.row.folded' : 'qq.row.unmatched')}
          </td>
          <td>${chips}</td>
        </tr>`,
    )}
  </table>`;
}

function ruleOfTie(say: Say, { tile, other }: Tie): string {
  if (isDouble(tile) && !isDouble(other)) return say('qq.tie.double');
  return say(pipsOf(tile) > pipsOf(other) ? 'qq.tie.pips' : 'qq.tie.half');
}

/** What the hands do not show by themselves: what a special hand is, and why a tie or a side pot went as it did. */
function reasonsOf(state: State): string[] {
  const { say, view, players } = state;
  const { hands, options, pots } = view;
  const payouts = rowsOf(state).filter(({ value }) => value);
  const specials = kindsInOrder(options).filter(
    (kind) => kind !== 'pairs' && payouts.some(({ winner }) => kindOf(hands![winner]!) === kind),
  );
  const ties = payouts.flatMap(({ tie }) => (tie ? [describeTie(state, tie), ruleOfTie(say, tie)] : []));
  return [
    ...specials.map((kind) => `${say(`qq.${kind}`)}: ${say(`qq.rank.${kind}`)}`),
    specials.length ? say('qq.special') : '',
    ...unique(ties),
    isShared(view) ? say('qq.capped', players[pots[0].winner]) : '',
  ];
}

function nameLosers({ say, view, players }: State): string {
  const losers = players.filter((_, seat) => view.staked[seat] && !view.scores[seat]);
  if (losers.length > 1) return say('qq.broke.several', { names: say.list(losers.map(({ name }) => name)) });
  return losers.length ? say('qq.broke', losers[0]) : '';
}

/** The near hand's worth, unless the sum has it already. The others' stand at their seats. */
function nameOwn(state: State): string {
  const { view, say, players, near } = state;
  const hand = view.hands?.[near];
  const isNamed = !fitAtSeats(state) || rowsOf(state).some(({ winner, value }) => value && winner === near);
  return hand?.length && !isNamed ? `${players[near].name}: ${nameValue(say, hand)}.` : '';
}

export function sumOf(state: State): Sum | undefined {
  const { view, say, players } = state;
  if (!isSettled(view)) return undefined;
  const { pots } = view;
  const title = say(isShared(view) ? 'qq.takesMain' : 'qq.takes', players[pots[0].winner]);
  const hands = renderHands(state, (hand) => ({ tiles: arranged(hand), note: nameValue(say, hand) }));
  if (!pots[0].contested) return { title, notes: describePots(state), pieces: hands };
  const reasons = reasonsOf(state).filter(Boolean);
  const losers = nameLosers(state);
  const isLong = pots.length > 1 || reasons.length > 0 || !!losers || !!hands;
  return {
    title,
    pieces: html`<div class="showdown ${isLong ? 'long' : ''}">
      ${renderPots(state)}
      <p>${[...reasons, nameOwn(state)].join(' ')} <b>${losers}</b></p>
      ${hands}
    </div>`,
  };
}

export const sumStyles = css`
  .showdown {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
    align-items: center;
  }
  .showdown > * {
    flex: 1 1 17em;
  }
  .showdown .shown {
    --tile: 1.72em;
    flex-basis: 100%;
    gap: 0.2em 0.6em;
  }
  /* A long showdown has the whole sum. The totals are on the plates, or else in a line under it. */
  .frame .sum:has(.showdown.long) {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1em;
    padding-block: 0.4em;
  }
  .sum:has(.showdown.long) h2 {
    font-size: 1.1em;
  }
  .sum:has(.showdown.long) .bars {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    justify-content: center;
    padding-top: 0.3em;
    border-top: 1px solid var(--faint);
    font-size: 0.86em;
  }
  .sum:has(.showdown.long) .bars li {
    display: block;
  }
  .sum:has(.showdown.long) :is(.bars i, .aim:not(:has(b))),
  .sum-place:not(.full) .sum:has(.showdown.long) .bars {
    display: none;
  }
  .pots {
    border-collapse: collapse;
    font-size: 0.86em;
    line-height: 1.15;
  }
  .pots :is(th, td) {
    padding: 0.1em 0;
    border-bottom: 1px solid var(--faint);
    text-align: start;
    overflow-wrap: normal;
  }
  .pots th {
    padding-inline-end: 0.5em;
    color: var(--soft);
    font-weight: 400;
  }
  .pots bdi {
    color: var(--colour);
    font-weight: 700;
  }
  .pots td:last-child {
    font-weight: 800;
    text-align: end;
  }
`;

import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { runSliced } from '../../engine/bots/slices.js';
import { formatRank, RANK } from '../../kit/cards.js';
import type { Odds } from '../../kit/dice.js';
import { oddsOf } from '../odds.js';
import { anyOf } from '../../locales/any-of.js';
import type { Say } from '../../locales/speaker.js';
import { vars } from '../../table/view/parts/vars.js';
import type { ResolvedVariant } from './variants/resolved-variant.js';

export interface PieceOdds extends Odds {
  isCards: boolean;
}

/** Keeps the odds of the rules in the form. The largest take a moment, and until then it has the last ones. */
export class OddsCounter {
  odds?: PieceOdds;
  isCounting = false;

  readonly #host: ReactiveControllerHost;
  #key?: string;
  #running?: AbortController;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  follow(resolved: ResolvedVariant | undefined): void {
    const key = JSON.stringify([resolved?.ruleset.id, resolved?.options]);
    if (key === this.#key) return;
    this.#key = key;
    this.#running?.abort();
    const counter = resolved && oddsOf(resolved.ruleset);
    const isCards = counter?.pieces === 'cards';
    const counting = counter?.count(resolved!.options);
    const first = counting?.next();
    this.isCounting = !!first && !first.done;
    if (!first || this.odds?.isCards !== isCards) this.odds = undefined;
    if (first?.done) this.odds = { ...first.value, isCards };
    if (!this.isCounting) return;
    this.#running = new AbortController();
    const show = (odds: Odds): void => {
      this.odds = { ...odds, isCards };
      this.isCounting = false;
      this.#host.requestUpdate();
    };
    runSliced(counting!, this.#running.signal).then(show, () => undefined);
  }
}

function lowestTerms(count: number, rolls: number): string {
  let [divisor, rest] = [rolls, count];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return divisor === rolls ? String(count / rolls) : `${count / divisor}/${rolls / divisor}`;
}

/** Two fractions over millions do not fit side by side on a phone. */
function breakable(fraction: string): unknown {
  const [above, below] = fraction.split('/');
  return fraction.length > 11 ? html`${above}/<wbr />${below}` : fraction;
}

function labelOf({ isCards }: PieceOdds, index: number): string {
  return isCards ? formatRank(index + 1) : String(index + 1);
}

/** Two 1s take the Ace once the Two has gone, and the King has the like, so a 0 is not always for good. */
export function warningsOf(say: Say, odds: PieceOdds): string[] {
  const { counts, isCards } = odds;
  const neighbours: Record<number, number | undefined> = isCards
    ? { [RANK.ace]: RANK.two, [RANK.king]: RANK.queen }
    : {};
  const none = counts.flatMap((count, index) => (count ? [] : index + 1));
  const later = none.filter((rank) => counts[(neighbours[rank] ?? 0) - 1] > 0);
  const never = none.filter((rank) => !later.includes(rank)).map((rank) => labelOf(odds, rank - 1));
  return [
    never.length ? say(isCards ? 'lab.never' : 'lab.never.tiles', { list: anyOf(say, never) }) : '',
    ...later.map((rank) => say(rank === RANK.ace ? 'lab.later.ace' : 'lab.later.king')),
  ].filter(Boolean);
}

export function explainOdds(say: Say, { isCards, rolls }: PieceOdds): string {
  return say(isCards ? 'lab.odds.cards' : 'lab.odds.tiles', { rolls: say.decimal(rolls, 0) });
}

/** A chart whose bars carry the exact fractions. */
export function renderOdds(say: Say, odds: PieceOdds): TemplateResult {
  const { rolls, counts, isCards } = odds;
  const most = Math.max(1, ...counts);
  return html`<table class="odds">
    <thead>
      <tr>
        <th scope="col">${say(isCards ? 'lab.card' : 'lab.tile')}</th>
        <th scope="col">${say('lab.rolls')}</th>
        <th scope="col">${say('lab.lowest')}</th>
        <th scope="col">%</th>
      </tr>
    </thead>
    <tbody>
      ${counts.map(
        (count, index) =>
          html`<tr class=${count ? '' : 'none'}>
            <th scope="row">${labelOf(odds, index)}</th>
            <td class="share" ${vars({ share: count / most })}>${count}/${rolls}</td>
            <td>${breakable(lowestTerms(count, rolls))}</td>
            <td>
              ${count && count / rolls < 0.0005 ? `<${say.decimal(0.1)}` : say.decimal((100 * count) / rolls)}
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** On a phone the odds lie far under the form, so a small chart stays in sight while the rules are changed. */
export function renderMiniOdds(say: Say, odds: PieceOdds | undefined): unknown {
  if (!odds) return nothing;
  const most = Math.max(1, ...odds.counts);
  return html`<div class="glance" aria-hidden="true">
    <small>${say('lab.odds')}</small>
    ${odds.counts.map(
      (count, index) =>
        html`<span class=${count ? '' : 'none'} ${vars({ share: count / most })}
          >${labelOf(odds, index)}</span
        >`,
    )}
  </div>`;
}

export const oddsStyles = css`
  .odds {
    width: 100%;
    border-spacing: 0 2px;
    direction: ltr;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .odds :is(th, td) {
    padding: 0.1em 0.3em;
  }
  .odds thead th {
    color: var(--soft);
    font-size: 0.85em;
    font-weight: 400;
  }
  .odds tr > :first-child {
    text-align: center;
  }
  .odds tr > :nth-child(2) {
    width: 55%;
    text-align: left;
  }
  .odds .share,
  .glance span {
    --bar: linear-gradient(color-mix(in srgb, var(--accent) 35%, var(--panel)) 0 0);
    print-color-adjust: exact;
  }
  .odds .share {
    background: var(--bar) 0 / calc(var(--share) * 100%) no-repeat;
  }
  .none th,
  span.none {
    text-decoration: underline 3px #e8604c;
  }
  .glance {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0 2px;
    padding: 0.3em 0;
    border-top: 1px solid var(--faint);
    background: var(--panel);
    direction: ltr;
  }
  .glance small {
    width: 100%;
    color: var(--soft);
    line-height: 1.2;
  }
  .glance span {
    flex: 1;
    padding-top: 2.6em;
    background: var(--bar) 0 calc(100% - 1.3em) / 100% calc(var(--share) * 2.5em) no-repeat;
    font-size: 0.8em;
    line-height: 1.3;
    text-align: center;
  }
  @container table (width >= 48em) {
    .glance {
      display: none;
    }
  }
  @media (max-height: 420px) {
    .glance {
      position: static;
    }
  }
`;

import { html, nothing, type TemplateResult } from 'lit';
import { sum } from '../../../engine/data.js';
import { intervalOf } from '../../../engine/bots/simulate.js';
import type { Say } from '../../../locales/speaker.js';
import { vars } from '../../../table/view/parts/vars.js';
import { binsFor, isLopsided, medianOf, shareIn, type Tally } from './histogram.js';
import type { ResolvedVariant } from '../variants/resolved-variant.js';
import type { Findings } from './run-test.js';

/** Each chart is a picture for the eye, and a table of the same figures for a screen reader. */

interface Bar {
  label: string;
  share: number;
  interval?: [number, number];
}

function renderFigure(
  say: Say,
  title: string,
  verdict: string,
  bars: Bar[],
  picture: TemplateResult,
): TemplateResult {
  return html`<figure>
    <figcaption><b>${title}</b> ${verdict}</figcaption>
    <div aria-hidden="true">${picture}</div>
    <div class="unseen">
      <table>
        <caption>
          ${title}
        </caption>
        ${bars.map(
          ({ label, share, interval }) =>
            html`<tr>
              <th scope="row">${label}</th>
              <td>${say.percent(share)}</td>
              ${interval ? html`<td>${say('lab.interval', { low: say.percent(interval[0]), high: say.percent(interval[1]) })}</td>` : nothing}
            </tr>`,
        )}
      </table>
    </div>
  </figure>`;
}

function renderBars(say: Say, title: string, verdict: string, bars: Required<Bar>[]): TemplateResult {
  const picture = html`<div class="bars">
    ${bars.map(
      ({ label, share, interval: [low, high] }) =>
        html`<span>${label}</span><span class="bar" ${vars({ share, low, high })}><i></i></span
          ><b>${say.percent(share)}</b>`,
    )}
  </div>`;
  return renderFigure(say, title, verdict, bars, picture);
}

/** `all` holds every tally that may share the axis. */
function renderHistogram(say: Say, title: string, mean: number, tally: Tally, all: Tally[]): TemplateResult {
  const bins = binsFor(tally, all);
  const figure = (value: number): string => say.decimal(value, 0);
  const bars = bins.map((bin) => ({
    label: bin.to > bin.from ? `${figure(bin.from)}–${figure(bin.to)}` : figure(bin.from),
    share: shareIn(tally, bin),
  }));
  const tallest = Math.max(...bars.map(({ share }) => share));
  const axis = isLopsided(tally)
    ? [1, bins.length].map((n) => say('lab.digits', { n }))
    : [bins[0].from, bins.at(-1)!.to].map(figure);
  const picture = html`<div class="columns">
      ${bars.map(({ label, share }) => html`<i title="${label}: ${say.percent(share)}" ${vars({ share: share / tallest })}></i>`)}
    </div>
    <p class="axis"><span>${axis[0]}</span><span>${axis[1]}</span></p>`;
  const verdict = isLopsided(tally)
    ? say('lab.median', { median: figure(medianOf(tally)) })
    : say('lab.mean', { mean: say.decimal(mean) });
  return renderFigure(say, title, verdict, bars, picture);
}

function judgeSeats(say: Say, { favoured }: Findings): string {
  const seats = favoured.map((seat) => seat + 1);
  if (seats.length > 1) return say('lab.unfair.team', { seats: say.list(seats) });
  return seats.length ? say('lab.unfair', { n: seats[0] }) : say('lab.fair');
}

function judgeSkill(say: Say, { skill }: Findings): string {
  if (!skill.games) return say('lab.undecided');
  const levels = { better: say(`level.${skill.better}`), worse: say(`level.${skill.worse}`) };
  return say(skill.interval[0] > 0.5 ? 'lab.skilful' : 'lab.lucky', levels);
}

/** The findings in a few lines, for paper. */
export function summarise(say: Say, found: Findings): string[] {
  const { winRate, tieRate, meanMoves, meanScores, skill, games } = found;
  const wins = winRate.map((share, seat) => `${say('settings.seat', { n: seat + 1 })} ${say.percent(share)}`);
  const mean = (value: number): string => say('lab.mean', { mean: say.decimal(value) });
  return [
    wins.length > 1
      ? `${say('lab.wins')}: ${wins.join(', ')}. ${say('lab.ties')}: ${say.percent(tieRate)}. ${judgeSeats(say, found)}`
      : '',
    `${judgeSkill(say, found)} ${skill.games ? say('lab.won', { share: say.percent(skill.winRate) }) : ''}`,
    `${say('lab.length')}: ${mean(meanMoves)} ${say('lab.scores')}: ${mean(sum(meanScores) / wins.length)}`,
    say('lab.tested', { n: games }),
  ].filter(Boolean);
}

export function renderFindings(
  say: Say,
  { title, rules }: ResolvedVariant,
  found: Findings,
  all: readonly Findings[],
): TemplateResult {
  const { games, winRate, winInterval, tieRate, skill } = found;
  const seats = winRate.map((share, seat) => ({
    label: say('settings.seat', { n: seat + 1 }),
    share,
    interval: winInterval[seat],
  }));
  const ties = { label: say('lab.ties'), share: tieRate, interval: intervalOf(tieRate, games) };
  const better = { label: say(`level.${skill.better}`), share: skill.winRate, interval: skill.interval };
  const tallies = (name: 'lengths' | 'scores'): Tally[] => all.map((each) => each[name]);
  const meanScore = sum(found.meanScores) / seats.length;
  return html`<article>
    <h3>${title}</h3>
    <p class="soft">${rules}</p>
    ${seats.length > 1 ? renderBars(say, say('lab.wins'), judgeSeats(say, found), [...seats, ties]) : nothing}
    ${renderBars(say, say('lab.skill'), judgeSkill(say, found), skill.games ? [better] : [])}
    ${renderHistogram(say, say('lab.length'), found.meanMoves, found.lengths, tallies('lengths'))}
    ${renderHistogram(say, say('lab.scores'), meanScore, found.scores, tallies('scores'))}
  </article>`;
}

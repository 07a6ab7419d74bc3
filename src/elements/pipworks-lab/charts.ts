import { html, nothing, type TemplateResult } from 'lit';
import { range, sum } from '../../engine/data.js';
import { intervalOf, type Simulation } from '../../engine/simulate.js';
import type { Say } from '../../locales/speaker.js';
import { vars } from '../table/motion/vars.js';
import type { Findings } from './trial.js';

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

const MOST_COLUMNS = 16;

/** `all` holds every tally that is to share the axis, so that variants can be compared at a glance. */
function renderSpread(
  say: Say,
  title: string,
  verdict: string,
  tally: Simulation['lengths'],
  all: Simulation['lengths'][],
): TemplateResult {
  const least = Math.min(...all.map((each) => each[0][0]));
  const most = Math.max(...all.map((each) => each.at(-1)![0]));
  const width = Math.ceil((most - least + 1) / MOST_COLUMNS);
  const total = sum(tally.map(([, count]) => count));
  const bars = range(Math.floor((most - least) / width) + 1).map((column) => {
    const from = least + column * width;
    const within = tally.filter(([value]) => value >= from && value < from + width);
    return {
      label: width > 1 ? `${from}–${from + width - 1}` : String(from),
      share: sum(within.map(([, count]) => count)) / total,
    };
  });
  const tallest = Math.max(...bars.map(({ share }) => share));
  const picture = html`<div class="columns">
      ${bars.map(({ label, share }) => html`<i title="${label}: ${say.percent(share)}" ${vars({ share: share / tallest })}></i>`)}
    </div>
    <p class="axis"><span>${least}</span><span>${least + bars.length * width - 1}</span></p>`;
  return renderFigure(say, title, verdict, bars, picture);
}

function judgeSeats(say: Say, { winRate, winInterval }: Findings): string {
  const luckiest = winRate.indexOf(Math.max(...winRate));
  const isAhead = winInterval.some(([, high]) => high < winInterval[luckiest][0]);
  return isAhead ? say('lab.unfair', { n: luckiest + 1 }) : say('lab.fair');
}

export function renderFindings(say: Say, found: Findings, all: readonly Findings[]): TemplateResult {
  const { games, winRate, winInterval, tieRate, skill } = found;
  const seats = winRate.map((share, seat) => ({
    label: say('settings.seat', { n: seat + 1 }),
    share,
    interval: winInterval[seat],
  }));
  const ties = { label: say('lab.ties'), share: tieRate, interval: intervalOf(tieRate, games) };
  const levels = { better: say(`level.${skill.better}`), worse: say(`level.${skill.worse}`) };
  const meanScore = say.decimal(sum(found.meanScores) / seats.length);
  return html`<article>
    <h3><code>${found.variant}</code></h3>
    ${seats.length > 1 ? renderBars(say, say('lab.wins'), judgeSeats(say, found), [...seats, ties]) : nothing}
    ${renderBars(say, say('lab.skill'), say(skill.interval[0] > 0.5 ? 'lab.skilful' : 'lab.lucky', levels), [{ label: levels.better, share: skill.winRate, interval: skill.interval }])}
    ${renderSpread(
      say,
      say('lab.length'),
      say('lab.mean', { mean: say.decimal(found.meanMoves) }),
      found.lengths,
      all.map(({ lengths }) => lengths),
    )}
    ${renderSpread(
      say,
      say('lab.scores'),
      say('lab.mean', { mean: meanScore }),
      found.scores,
      all.map(({ scores }) => scores),
    )}
  </article>`;
}

import { html, type TemplateResult } from 'lit';
import type { DailyRecord } from '../../../connect/connection.js';
import type { MessageKey } from '../../../locales/messages.js';
import type { TableState } from '../../model/table-state.js';

const DAY_MS = 86_400_000;
const DAYS_LISTED = 7;

/** The length of the run of days that ends with each. */
export function streaksIn({ days }: DailyRecord): number[] {
  let run = 0;
  return days.map(({ day, followsOn }, index) => {
    const isNext = index && Date.parse(day) - Date.parse(days[index - 1].day) === DAY_MS;
    run = isNext || followsOn ? run + 1 : 1;
    return run;
  });
}

export function nameDay({ say }: TableState, day: string, format: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(say.lang === 'en' ? 'en-GB' : say.lang, {
    ...format,
    timeZone: 'UTC',
  });
}

/** Whether the game on show is the day's first, which is the one in the record. */
export function isCounted({ seed, view }: TableState, { days, latest }: DailyRecord): boolean {
  return seed === `daily:${days.at(-1)!.day}` && String(view.scores) === String(latest.scores);
}

/** The streaks, and the last few days' scores. */
export function renderRecord(state: TableState, record: DailyRecord): TemplateResult {
  const { say, players } = state;
  const { days } = record;
  const streaks = streaksIn(record);
  const hasRivals = players.length > 1;
  const figure = (label: MessageKey, n: number): TemplateResult =>
    html`<div>
      <dt>${say(label)}</dt>
      <dd>${n}</dd>
    </div>`;
  return html`<section class="record" aria-label=${say('daily.record')}>
    <dl>
      ${figure('daily.played', days.length)}
      ${hasRivals ? figure('daily.won', days.filter(({ won }) => won).length) : ''}
      ${figure('daily.streak', streaks.at(-1)!)} ${figure('daily.longest', Math.max(...streaks))}
    </dl>
    <ol>
      ${days.slice(-DAYS_LISTED).map(
        ({ day, score, won }) =>
          html`<li class=${won && hasRivals ? 'won' : ''}>
            <small>${nameDay(state, day, { day: 'numeric', month: 'short' })}</small> <b>${score}</b>
            <span class="unseen">${won && hasRivals ? say('daily.won') : ''}</span>
          </li>`,
      )}
    </ol>
    <p>${say(isCounted(state, record) ? 'daily.next' : 'daily.onlyFirst')}</p>
  </section>`;
}

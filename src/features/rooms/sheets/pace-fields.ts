import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  CLOCK_SECONDS,
  DAY_SECONDS,
  PACES,
  type RoomPace,
  type Settings,
} from '../../../host/protocol/room.js';
import type { Say } from '../../../locales/speaker.js';
import { wordDuration } from '../../players/words.js';

/** The turn clocks on offer, in seconds. */
export const CLOCKS = { live: [0, 15, 30, 60, 120], days: [1, 3, 7, 14].map((days) => days * DAY_SECONDS) };

export const usualClock = (pace: RoomPace): number => (pace === 'days' ? CLOCK_SECONDS.usual : 0);

export function wordClock(say: Say, { clock, pace }: Pick<Settings, 'clock' | 'pace'>): string {
  if (pace === 'days') return say('room.clock.days', { time: wordDuration(say, 1000 * clock) });
  return say(clock ? 'room.clock.each' : 'room.clock.none', { n: clock });
}

export function renderPaceChoice(
  say: Say,
  chosen: RoomPace,
  onChange: (pace: RoomPace) => void,
): TemplateResult {
  const choice = (pace: RoomPace): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="pace"
        value=${pace}
        .checked=${live(pace === chosen)}
        @change=${() => onChange(pace)}
      />
      <span><b>${say(`room.pace.${pace}`)}</b> <small>${say(`room.pace.${pace}.about`)}</small></span>
    </label>`;
  return html`<div class="paces" role="radiogroup" aria-label=${say('room.pace')}>${PACES.map(choice)}</div>`;
}

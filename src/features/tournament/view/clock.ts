import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { icon, tool } from '../../../table/view/parts/controls.js';
import type { RoundClock } from '../../../tournament/state.js';
import type { Scene } from '../scene.js';

const CLOCK_ICONS = {
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4v16l13-8Z',
  more: 'M12 5v14M5 12h14',
  less: 'M5 12h14',
};
const MINUTE_MS = 60_000;

/** Draws only itself again, after the milliseconds that `draw` gives. */
class Ticking extends AsyncDirective {
  #draw!: () => [content: unknown, nextMs?: number];
  #timer?: ReturnType<typeof setTimeout>;

  render(draw: () => [content: unknown, nextMs?: number]): unknown {
    this.#draw = draw;
    return this.#tick();
  }

  protected override disconnected(): void {
    clearTimeout(this.#timer);
  }

  protected override reconnected(): void {
    this.setValue(this.#tick());
  }

  #tick(): unknown {
    const [content, nextMs] = this.#draw();
    clearTimeout(this.#timer);
    if (nextMs && this.isConnected) this.#timer = setTimeout(() => this.setValue(this.#tick()), nextMs);
    return content;
  }
}

export const ticking = directive(Ticking);

/** `undefined` if the round has none, or is through. One that has not been started stands at its full length. */
function clockOf({ cup }: Scene): RoundClock | undefined {
  const round = cup.rounds.at(-1);
  if (
    !cup.settings.minutes ||
    !round ||
    round.isOnline ||
    cup.isEnded ||
    round.tables.every(({ scores }) => scores)
  )
    return undefined;
  return round.clock ?? { left: cup.settings.minutes * MINUTE_MS };
}

const leftOn = (clock: RoundClock, now: number): number =>
  'left' in clock ? clock.left : Math.max(0, clock.endsAt - now);

export function renderClock(scene: Scene): unknown {
  const { say, desk } = scene;
  const clock = clockOf(scene);
  if (!clock) return nothing;
  const draw = (): [unknown, number?] => {
    const left = leftOn(clock, desk.session.now);
    const seconds = Math.ceil(left / 1000);
    if (!seconds) return [html`<b class="time-up" role="alert">${say('club:clock.up')}</b>`];
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return [
      html`<b class="time" role="timer">${text}</b>`,
      'endsAt' in clock ? (left % 1000) + 5 : undefined,
    ];
  };
  return html`<span class="clock ${'left' in clock ? 'standing' : ''}">${ticking(draw)}</span>`;
}

/** The organiser's: start or pause, and a minute more or less. */
export function renderClockControls(scene: Scene): unknown {
  const { say, desk, cup } = scene;
  const clock = clockOf(scene);
  if (!clock) return nothing;
  const isRunning = 'endsAt' in clock;
  const set =
    (runs: boolean, more = 0) =>
    (): void => {
      const { now } = desk.session;
      const left = Math.max(0, leftOn(clock, now) + more * MINUTE_MS);
      desk.change({
        type: 'clock',
        round: cup.rounds.length,
        clock: runs ? { endsAt: now + left } : { left },
      });
    };
  return html`<div class="clock-row">
    ${tool(CLOCK_ICONS.less, say('club:clock.less'), set(isRunning, -1), { name: 'less-time' })}
    ${renderClock(scene)}
    ${tool(CLOCK_ICONS.more, say('club:clock.more'), set(isRunning, 1), { name: 'more-time' })}
    <button type="button" class="button" part="button" data-name="clock" @click=${set(!isRunning)}>
      ${icon(CLOCK_ICONS[isRunning ? 'pause' : 'play'])}
      ${say(isRunning ? 'club:clock.pause' : 'club:clock.start')}
    </button>
  </div>`;
}

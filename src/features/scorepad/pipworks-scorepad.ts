import { html, nothing, type TemplateResult } from 'lit';
import { browserStorage } from '../../connect/local/storage-area.js';
import { range } from '../../engine/data.js';
import { refuse } from '../../engine/errors.js';
import type { OptionSpecs } from '../../engine/options.js';
import { deriveSeed, freshSeed } from '../../engine/random.js';
import type { Players } from '../../engine/seats.js';
import { propertiesFor } from '../../page/attributes.js';
import { WakeLock } from '../../page/wake-lock.js';
import { draftOf } from '../../table/model/fewest-options.js';
import { themeStyles } from '../../table/view/frame/themes.js';
import { controlStyles } from '../../table/view/parts/control-styles.js';
import { button, ICONS, tool } from '../../table/view/parts/controls.js';
import { fieldStyles } from '../../table/view/settings/fields.js';
import { readOption } from '../../text/options.js';
import { GameWidget, textOf } from './game-widget.js';
import type { Entry } from './model/entry.js';
import { rulesetOf, setupOf } from './model/games.js';
import type { Sheet } from './model/sheet.js';
import { SheetStore } from './model/sheet-store.js';
import { PadController } from './pad-controller.js';
import { PadMenu } from './pad-menu.js';
import { fireEvents } from './page-events.js';
import { renderChooser, renderEntry } from './view/dock.js';
import { entryStyles } from './view/entry-styles.js';
import { renderSheet } from './view/paper.js';
import { renderProblem, sharedStyles } from './view/parts.js';
import { sheetStyles } from './view/sheet-styles.js';
import { padStyles } from './view/styles.js';
import { nameGame, wordHint, wordProgress, wordTotals, wordWinners } from './view/wording.js';
import { ENGLISH, LANGUAGES } from './words/languages.js';

export const scorepadOptions = {
  noSave: { type: 'boolean', default: false, description: 'Store nothing: a reload starts a blank sheet.' },
} as const satisfies OptionSpecs;

/** @internal A tournament's table: the sheet is given, and its totals can be sent. */
export interface Match {
  sheet: Sheet;
  report(scores: number[]): void;
}

/**
 * Keeps the score of a game that is played on a real table, by the game's own rules.
 *
 * @tag pipworks-scorepad
 * @fires {CustomEvent} game-round-end - A hand was written down: `{ round, scores }`.
 * @fires {CustomEvent} game-end - The game is won, with the same detail as a table's. It comes again, with the same `id`, if a correction changes the result.
 * @fires {CustomEvent} game-error - An attribute was refused: `{ code, message, attribute }`.
 * @csspart panel - The sheet of paper, and each dialog.
 * @csspart button - Each button and key.
 */
export class PipworksScorepad extends GameWidget {
  static override properties = {
    ...propertiesFor(scorepadOptions, { players: 0, teamNames: 0 }),
    forMatch: { attribute: false },
  };

  static override styles = [
    themeStyles,
    controlStyles,
    fieldStyles,
    sharedStyles,
    sheetStyles,
    entryStyles,
    padStyles,
  ];

  declare players?: Players | null;
  declare teamNames?: string | null;
  declare noSave?: boolean | (string & {}) | null;
  /** @internal */
  declare forMatch?: Match;

  #pad!: PadController;
  #menu!: PadMenu;
  /** A pad that merely lies on a page keeps no screen on. */
  #isInUse = false;
  #shown: { entry?: Entry; active?: string; rows?: number } = {};

  constructor() {
    super(ENGLISH, LANGUAGES);
    new WakeLock(this, () => this.#isInUse && !this.problem && !this.#pad.store.scored.state.winners.length);
  }

  /** @internal */
  protected override configure(): void {
    const blank = this.forMatch?.sheet ?? this.#blankSheet();
    const storage = readOption('noSave', scorepadOptions.noSave, this.noSave) ? undefined : browserStorage;
    this.#pad = new PadController(new SheetStore(storage, this.#keyFor(blank), blank, !!this.forMatch), {
      redraw: () => {
        this.#isInUse = true;
        this.requestUpdate();
      },
      onChange: (before) => fireEvents(this, before, this.#pad.store.scored),
    });
    this.#menu = new PadMenu(this.#pad, {
      element: this,
      say: () => this.say,
      title: () => this.#title,
      isFixed: !!this.forMatch,
    });
  }

  protected override render(): TemplateResult {
    return this.renderFrame(() => [this.#renderPad(), this.#menu.render()]);
  }

  protected override updated(): void {
    super.updated();
    if (this.problem) return;
    const { entry, store } = this.#pad;
    const shown = { entry, active: entry?.active?.id, rows: store.scored.lines.length };
    const [sheet, dock] = ['.sheet', '.dock'].map((selector) =>
      this.renderRoot.querySelector<HTMLElement>(selector)!,
    );
    const isOpened = entry !== this.#shown.entry;
    if (shown.rows !== this.#shown.rows || (isOpened && entry?.isNew)) sheet.scrollTop = sheet.scrollHeight;
    if (entry && (isOpened || shown.active !== this.#shown.active)) {
      const field = dock.querySelector<HTMLInputElement>('.active input');
      (field ?? dock.querySelector<HTMLElement>('.choice button, [data-name=ok]'))!.focus();
      field?.select();
    }
    this.#shown = shown;
  }

  #blankSheet(): Sheet {
    const game = this.readGame();
    const { options, seats } = setupOf(game, this.players || undefined);
    const names = range(options.players).map((seat) => seats?.[seat].name ?? '');
    const teamNames = textOf(this.teamNames)
      .split(/\s*(?:[,;\n]| vs?\.? )\s*/i)
      .filter(Boolean);
    if (teamNames.length && teamNames.length !== 2)
      refuse('team-names', this.teamNames, 'it must be two names, such as "Reds, Blues"');
    // Two names for a game of partners are the sides'.
    const areSides =
      rulesetOf(game).hasTeams?.(options) && names.filter(Boolean).length === 2 && !names[2] && !names[3];
    const named = areSides
      ? { names: names.map(() => ''), teamNames: names.slice(0, 2) }
      : { names, teamNames };
    return { id: freshSeed(), game, ...named, rows: [] };
  }

  /** By the rules in force and not their spelling. Without a `storage-key`, by the page and the pad's place on it too. */
  #keyFor({ game, names, teamNames }: Sheet): string {
    if (this.forMatch) return `match:${this.storageKey}`;
    const place = [...(this.getRootNode() as ParentNode).querySelectorAll(this.localName)].indexOf(this);
    const seats = names.map((name) => ({ name }));
    const rules = draftOf(rulesetOf(game), setupOf(game, names.length).options, seats);
    const setup = deriveSeed(JSON.stringify([game.ruleset, rules, names, teamNames]), 'pad').slice(0, 12);
    return `${textOf(this.storageKey) || `${location.pathname}:${place}`}:${setup}`;
  }

  get #title(): string {
    return textOf(this.heading) || nameGame(this.say, this.#pad.store.scored);
  }

  #renderDock(): unknown {
    const { say, forMatch } = this;
    const { entry, store, offered } = this.#pad;
    const { scored } = store;
    if (entry) return renderEntry(say, entry, this.#pad);
    const isOver = scored.state.winners.length > 0;
    const send = (): void => forMatch!.report(scored.sides.map(([seat]) => scored.state.scores[seat]));
    const report =
      forMatch && scored.lines.length
        ? html`<div class="kinds">
            ${button(say('pad:report'), send, { primary: isOver, name: 'report' })}
          </div>`
        : nothing;
    if (!isOver) return [renderChooser(say, scored, offered, this.#pad), report];
    if (forMatch) return report;
    return html`<div class="owners">
      ${button(say('pad:share'), this.#menu.share, { primary: true, name: 'share' })}
      ${button(say('pad:new'), this.#menu.newGame, { name: 'new' })}
    </div>`;
  }

  #renderPad(): TemplateResult {
    const { say } = this;
    const { entry, store, correct, undo } = this.#pad;
    const { scored, trouble } = store;
    const { pad, options, state, lines } = scored;
    const hints = state.winners.length
      ? html`<span class="winner">${wordWinners(say, scored)}</span>`
      : pad
          .hints(options, state)
          .map(
            (hint) =>
              html`<span
                >${wordHint(say, scored, hint)}${hint.tile ? html`<pipworks-tile coloured tile=${hint.tile}></pipworks-tile>` : nothing}</span
              >`,
          );
    const blank = html`<div class="blank">
      <div aria-hidden="true">
        <pipworks-tile tile="6-6"></pipworks-tile><pipworks-tile tile="6-3"></pipworks-tile>
      </div>
      <p>${say('pad:blank')}</p>
      ${this.forMatch ? nothing : html`<div class="buttons menu">${button(say('pad:setup'), () => this.#menu.open('setup'), { name: 'first-setup' })}</div>`}
    </div>`;
    return html`<div class="pad ${entry ? 'entering' : ''}">
      <header>
        <div>
          <h2 tabindex="-1">${this.#title}</h2>
          <p class="soft">${wordProgress(say, scored)}</p>
        </div>
        ${tool(ICONS.undo, say('undo'), undo, { name: 'undo', disabled: !store.canUndo })}
        ${tool(ICONS.menu, say('menu'), () => this.#menu.open('menu'), { name: 'menu' })}
      </header>
      <div class="cloth">
        ${renderProblem(trouble && say(`pad:${trouble}`))}
        <div class="sheet paper" part="panel" role="group" tabindex="0" aria-label=${say('scores')}>
          ${renderSheet(say, scored, correct, entry?.index)} ${lines.length || entry ? nothing : blank}
        </div>
        <p class=${entry ? 'unseen' : 'hints'} role="status">
          <span class="unseen">${lines.length ? `${wordTotals(say, scored)}.` : ''}</span>${hints}
        </p>
      </div>
      <div class="dock">${this.#renderDock()}</div>
    </div>`;
  }
}

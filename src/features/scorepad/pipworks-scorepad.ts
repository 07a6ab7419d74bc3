import { html, nothing, type TemplateResult } from 'lit';
import { browserStorage } from '../../connect/local/storage-area.js';
import { range, same } from '../../engine/data.js';
import { refuse } from '../../engine/errors.js';
import type { OptionSpecs } from '../../engine/options.js';
import { deriveSeed, freshSeed } from '../../engine/random.js';
import type { Players } from '../../engine/seats.js';
import { propertiesFor } from '../../page/attributes.js';
import { printAlone } from '../../page/print.js';
import { copyText, share } from '../../page/sharing.js';
import { WakeLock } from '../../page/wake-lock.js';
import { draftOf } from '../../table/model/fewest-options.js';
import { themeStyles } from '../../table/view/frame/themes.js';
import { controlStyles } from '../../table/view/parts/control-styles.js';
import { button, ICONS, tool } from '../../table/view/parts/controls.js';
import { fieldStyles } from '../../table/view/settings/fields.js';
import { fire } from '../../tag/events.js';
import { readOption } from '../../text/options.js';
import { GameWidget, textOf } from './game-widget.js';
import type { Entry } from './model/entry.js';
import { rulesetOf, setupOf } from './model/games.js';
import type { Scored, Sheet } from './model/sheet.js';
import { SheetStore } from './model/sheet-store.js';
import { PadController } from './pad-controller.js';
import { renderChooser, renderEntry } from './view/dock.js';
import { printStyles, renderPrinted, renderSheet } from './view/paper.js';
import { once, renderDialog, renderProblem, sharedStyles } from './view/parts.js';
import { renderSetupForm, type SetupDraft } from './view/setup-form.js';
import { padStyles } from './view/styles.js';
import { asText, nameGame, wordHint, wordProgress, wordTotals, wordWinners } from './view/wording.js';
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

  static override styles = [themeStyles, controlStyles, fieldStyles, sharedStyles, padStyles];

  declare players?: Players | null;
  declare teamNames?: string | null;
  declare noSave?: boolean | (string & {}) | null;
  /** @internal */
  declare forMatch?: Match;

  #pad!: PadController;
  #dialog?: 'menu' | 'share' | 'setup';
  #draft!: SetupDraft;
  #isCopied = false;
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
    this.#dialog = undefined;
    this.#pad = new PadController(new SheetStore(storage, this.#keyFor(blank), blank, !!this.forMatch), {
      redraw: () => {
        this.#isInUse = true;
        this.requestUpdate();
      },
      onChange: (before) => this.#tellPage(before),
    });
  }

  protected override render(): TemplateResult {
    return this.renderFrame(() => [this.#renderPad(), this.#renderDialog()]);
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

  #tellPage(before: Scored): void {
    const { sheet, state, options, lines } = this.#pad.store.scored;
    const { round, scores, winners } = state;
    if (round > before.state.round) fire(this, 'game-round-end', { round, scores });
    if (!winners.length || same([scores, winners], [before.state.scores, before.state.winners])) return;
    const ends = lines.flatMap((line) =>
      line.after && (line.after.round > line.before.round || line.after.winners.length)
        ? [line.after.scores]
        : [],
    );
    const starts = [lines[0].before.scores, ...ends];
    fire(this, 'game-end', {
      id: sheet.id,
      endedAt: new Date().toISOString(),
      scores,
      winners,
      roundScores: ends.map((end, hand) => end.map((score, seat) => score - starts[hand][seat])),
      ruleset: sheet.game.ruleset,
      options,
      seats: sheet.names.map((name) => (name ? { name } : {})),
    });
  }

  readonly #open = (dialog?: 'menu' | 'share' | 'setup'): void => {
    const { game, names, teamNames } = this.#pad.store.scored.sheet;
    this.#dialog = dialog;
    this.#draft = { game, names, teamNames };
    this.#isCopied = false;
    this.requestUpdate();
  };

  readonly #newGame = (): void => {
    this.#pad.change({ id: freshSeed(), rows: [] });
    this.#open();
  };

  readonly #print = (): void => {
    this.#open();
    printAlone(this, renderPrinted(this.say, this.#pad.store.scored, this.#title), [printStyles]);
  };

  readonly #share = async (): Promise<void> => {
    this.#open(
      (await share({ text: asText(this.say, this.#pad.store.scored, this.#title) })) ? undefined : 'share',
    );
  };

  /** Rows belong to a game and its seats. Under other rules or names they are just added up again. */
  #keepsRows(): boolean {
    const { sheet, sides } = this.#pad.store.scored;
    const { game, names } = this.#draft;
    const isSameGame =
      game.ruleset === sheet.game.ruleset && game.options.variant === sheet.game.options.variant;
    return (
      isSameGame &&
      names.length === sheet.names.length &&
      (game.options.teams ?? sides.length < names.length) ===
        (sheet.game.options.teams ?? sides.length < names.length)
    );
  }

  readonly #saveSetup = (): void => {
    const draft = { ...this.#draft, names: this.#draft.names.map((name) => name.trim()) };
    this.#pad.change(this.#keepsRows() ? draft : { ...draft, id: freshSeed(), rows: [] });
    this.#open();
  };

  #renderDialog(): unknown {
    const { say } = this;
    const { scored } = this.#pad.store;
    const dialog = (title: string, body: unknown): unknown =>
      renderDialog(say, { key: this.#dialog, title, body, onClose: () => this.#open() });
    if (this.#dialog === 'setup') {
      const edit = (draft: SetupDraft): void => {
        this.#draft = draft;
        this.requestUpdate();
      };
      const label = say(this.#keepsRows() || !scored.lines.length ? 'room.save' : 'settings.start');
      return dialog(say('pad:setup'), renderSetupForm(say, this.#draft, edit, this.#saveSetup, label));
    }
    if (this.#dialog === 'share') {
      const text = asText(say, scored, this.#title);
      const copy = async (): Promise<void> => {
        this.#isCopied = await copyText(text, this.renderRoot.querySelector('textarea'));
        this.requestUpdate();
      };
      return dialog(
        say('pad:share'),
        html`<div class="menu">
          <textarea readonly rows="4" aria-label=${say('result')} .value=${text}></textarea>
          ${button(say(this.#isCopied ? 'pad:copied' : 'room.copy'), copy, { primary: true, name: 'copy' })}
        </div>`,
      );
    }
    if (!this.#dialog) return nothing;
    return dialog(
      say('menu'),
      html`<div class="menu">
        ${this.forMatch ? nothing : button(say('pad:setup'), () => this.#open('setup'), { name: 'setup' })}
        ${button(say('pad:share'), this.#share, { name: 'share' })}
        ${button(say('pad:print'), this.#print, { name: 'print' })}
        ${this.forMatch ? nothing : button(say('pad:new'), this.#newGame, { name: 'new', disabled: !scored.lines.length })}
      </div>`,
    );
  }

  #renderDock(): unknown {
    const { say, forMatch } = this;
    const { entry, store, offered } = this.#pad;
    const { scored } = store;
    if (entry) return renderEntry(say, entry, this.#pad);
    const isOver = scored.state.winners.length > 0;
    const send = once(() => forMatch!.report(scored.sides.map(([seat]) => scored.state.scores[seat])));
    const report =
      forMatch && scored.lines.length
        ? html`<div class="kinds">
            ${button(say('pad:report'), send, { primary: isOver, name: 'report' })}
          </div>`
        : nothing;
    if (!isOver) return [renderChooser(say, scored, offered, this.#pad), report];
    if (forMatch) return report;
    return html`<div class="owners">
      ${button(say('pad:share'), once(this.#share), { primary: true, name: 'share' })}
      ${button(say('pad:new'), once(this.#newGame), { name: 'new' })}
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
      ${this.forMatch ? nothing : html`<div class="buttons menu">${button(say('pad:setup'), () => this.#open('setup'), { name: 'first-setup' })}</div>`}
    </div>`;
    return html`<div class="pad ${entry ? 'entering' : ''}">
      <header>
        <div>
          <h2 tabindex="-1">${this.#title}</h2>
          <p class="soft">${wordProgress(say, scored)}</p>
        </div>
        ${tool(ICONS.undo, say('undo'), undo, { name: 'undo', disabled: !store.canUndo })}
        ${tool(ICONS.menu, say('menu'), () => this.#open('menu'), { name: 'menu' })}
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

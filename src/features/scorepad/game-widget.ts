import { html, nothing, type TemplateResult } from 'lit';
import { browserStorage } from '../../connect/local/storage-area.js';
import { SetupError } from '../../engine/errors.js';
import { kebabCase } from '../../engine/options.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { View } from '../../engine/view.js';
import type * as rules from '../../generated/rules.js';
import type { Languages, Messages } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import { optionsOf, propertiesFor } from '../../page/attributes.js';
import { directionOf } from '../../page/language.js';
import { Widget } from '../../page/widget.js';
import { displaySpecs, type DisplayOptions } from '../../table/model/display-options.js';
import { LanguageController } from '../../table/view/access/language.js';
import { fire } from '../../tag/events.js';
import { readOption } from '../../text/options.js';
import { readFreeText } from '../../text/typed.js';
import { ignoreDoubleTaps } from './double-taps.js';
import { readGame, RULE_SPECS, type GameChoice } from './model/games.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each ruleset has an analysis of its own.
type OptionNames<Each> = Each extends Ruleset<infer V extends View, any> ? keyof V['options'] : never;

/** Each option of each game. */
type RuleProperties = {
  [Name in Exclude<OptionNames<(typeof rules)[keyof typeof rules]>, 'players'>]?:
    string | number | boolean | readonly (string | number)[] | null;
};

const OTHER_NAMES = new Map(
  Object.entries(RULE_SPECS).flatMap(([name, { otherNames = [] }]) =>
    otherNames.map((other) => [other, kebabCase(name)]),
  ),
);

export const textOf = (given: unknown): string => readFreeText(String(given ?? ''));

export interface GameWidget extends RuleProperties {}

/** What the score pad and the tournament share: a game's attributes, a theme, dialogs, and storage that other tabs may change. */
export abstract class GameWidget extends Widget {
  static override properties = propertiesFor(RULE_SPECS, { game: 0, theme: 0, heading: 0, storageKey: 0 });

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...OTHER_NAMES.keys()];
  }

  declare game?: string | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;
  declare heading?: string | null;
  declare storageKey?: string | null;

  /** @internal Why an attribute was refused. */
  protected problem?: SetupError;

  readonly #language: LanguageController;
  #theme: string = displaySpecs.theme.default;
  #unwatch?: () => void;
  /** What had the focus before a drawing, and before a dialog. */
  #focused?: Element | null;
  #opener?: Element | null;

  /** @internal */
  constructor(english: Messages[], languages: Languages[]) {
    super();
    this.#language = new LanguageController(this, [...english], languages, () => undefined);
  }

  /** @internal */
  protected get shownTheme(): string {
    return this.#theme;
  }

  /** @internal */
  protected get say(): Say {
    return this.#language.say;
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(OTHER_NAMES.get(name) ?? name, old, value);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#unwatch = browserStorage.watch(() => this.requestUpdate());
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatch?.();
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    ignoreDoubleTaps(root as ShadowRoot);
    return root;
  }

  /** @internal Starts over with the attributes as they are now. It throws a `SetupError` for one that it cannot use. */
  protected abstract configure(): void;

  /** @internal The options that the attributes give, but for those in `own`. */
  protected readGame(own: object = {}): GameChoice {
    const given = Object.entries({ ...optionsOf(this, RULE_SPECS), ...own });
    return readGame(
      textOf(this.game),
      Object.fromEntries(given.filter(([, value]) => (value ?? null) !== null)),
    );
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    this.#focused = this.shadowRoot!.activeElement;
    if (this.hasUpdated && !changed.size) return;
    try {
      this.#theme = readOption('theme', displaySpecs.theme, this.theme || null) as string;
      const isOnlyLooks = [...changed.keys()].every((name) => name === 'theme' || name === 'heading');
      if (!this.hasUpdated || !isOnlyLooks || this.problem) this.configure();
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.problem = error;
      fire(this, 'game-error', { code: error.code, message: error.message, attribute: error.attribute });
    }
  }

  /** Focus that has lost its place goes back to what opened a dialog, or else to the thing to do next. */
  protected override updated(): void {
    const root = this.shadowRoot!;
    const dialog = root.querySelector('dialog');
    if (dialog && !dialog.open && this.isConnected) {
      if (!this.#focused?.closest('dialog')) this.#opener = this.#focused;
      dialog.showModal();
      dialog.querySelector<HTMLInputElement>('input[autofocus]')?.select();
    }
    const isLost = this.#focused && (!this.#focused.isConnected || this.#focused.matches(':disabled'));
    if (dialog || !isLost) return;
    const opener = this.#opener?.isConnected && !this.#opener.matches(':disabled') ? this.#opener : undefined;
    const next = opener ?? root.querySelector('[data-rest]:not(:disabled)') ?? root.querySelector('h2');
    (next as HTMLElement | null)?.focus({ preventScroll: true });
    this.#opener = undefined;
  }

  /** @internal */
  protected renderFrame(draw: () => unknown): TemplateResult {
    const { lang } = this.say;
    return html`<div class="outer">
      <div class="frame" data-theme=${this.#theme} lang=${lang} dir=${directionOf(lang)}>
        ${this.problem ? html`<p class="problem" role="alert" lang="en">${this.problem.message}</p>` : nothing}
        ${this.problem ? nothing : draw()}
      </div>
    </div>`;
  }
}

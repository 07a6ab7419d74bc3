import { html, LitElement, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SetupError } from '../../engine/errors.js';
import { LANGUAGE_NAMES } from '../../locales/language-names.js';
import type { Say } from '../../locales/speaker.js';
import { languageOf } from '../../page/language.js';
import type { Attributes } from '../../table/model/written.js';
import { LanguageController } from '../../table/view/access/language.js';
import { themeStyles } from '../../table/view/frame/themes.js';
import { controlStyles } from '../../table/view/parts/control-styles.js';
import { checkbox, fieldStyles, valueOf } from '../../table/view/settings/fields.js';
import { displaySpecsOf, GAMES } from '../catalogue.js';
import { ENGLISH, GameWords, LANGUAGES } from '../lab/game-words.js';
import { Preview } from '../lab/preview.js';
import { formParts, type FormParts } from '../lab/variants/form.js';
import { linkTo, variantIn } from '../lab/variants/link.js';
import { defaultVariant, setupOf, type Variant } from '../lab/variants/variant.js';
import { OutputPanel } from './output-panel.js';
import type { Built } from './outputs.js';
import { builderStyles } from './styles.js';
import { english } from './words/en.js';
import { languages } from './words/languages.js';

/** The lab's form beside a live table, and that table as something to paste or save. The address holds the form, for a reload. */
export class Builder extends LitElement {
  static override properties = { base: {}, downloads: {} };

  static override styles = [themeStyles, controlStyles, fieldStyles, builderStyles];

  /** The site's own folder. */
  declare base: string;
  /** The folder of the zip and the plugin, if the site has them. */
  declare downloads?: string;

  readonly #fail = (): void => {
    this.#problem = 'lab.unloaded';
    this.requestUpdate();
  };
  readonly #change = (changes: Partial<Variant>): void => {
    this.#variant = { ...this.#variant, ...changes };
    this.#problem = undefined;
    this.requestUpdate();
  };
  readonly #language = new LanguageController(
    this,
    [english, ...ENGLISH],
    [languages, ...LANGUAGES],
    this.#fail,
  );
  readonly #words = new GameWords(this, this.#fail, { english, languages });
  readonly #preview = new Preview(() => this.#variant, this.#change);
  readonly #output = new OutputPanel(this, history.state?.folder);
  /** Each game's form as it was left. */
  readonly #left = new Map<string, Variant>();
  #variant: Variant = { ...defaultVariant('domino-table'), rules: { variant: 'all-fives' } };
  #problem?: 'lab.unloaded' | 'lab.damaged';
  #pickedLanguage = history.state?.lang as string | undefined;
  #isSaving = !!history.state?.isSaving;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#openLink();
    this.#preview.update();
  }

  protected override render(): TemplateResult {
    const say = this.#words.sayFor(this.#language.say, this.#variant.tag);
    const tools = { change: this.#change, switchGame: this.#switchGame, nameLabel: say('builder:name') };
    const parts = formParts(say, this.#variant, tools);
    return html`<div class="outer">
      <div class="frame" lang=${say.lang}>
        ${this.#problem ? html`<p class="refusal" role="alert">${say(this.#problem)}</p>` : nothing}
        <div class="stage" lang=${this.#tableLanguage}>${this.#preview.table}</div>
        <div class="side">
          ${this.#renderForm(say, parts)} ${this.#output.render(say, this.#built, parts.refusal)}
        </div>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { attributes } = this.#preview;
    if (!attributes || this.#problem) return;
    const state = { lang: this.#pickedLanguage, isSaving: this.#isSaving, folder: this.#output.folder };
    const link = linkTo(location.href, this.#variant.tag, attributes);
    if (JSON.stringify([state, link]) !== JSON.stringify([history.state, location.href]))
      history.replaceState(state, '', link);
  }

  #openLink(): void {
    try {
      this.#variant = variantIn(location.href) ?? this.#variant;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.#problem = 'lab.damaged';
    }
  }

  get #tableLanguage(): string {
    return this.#pickedLanguage ?? languageOf(this);
  }

  get #built(): Built | undefined {
    const { attributes } = this.#preview;
    const { tag, name } = this.#variant;
    const setup = setupOf(this.#variant);
    if (!attributes || setup instanceof SetupError) return undefined;
    const lang = this.#tableLanguage;
    const game = this.#words.sayFor({ lang }, tag)(GAMES[tag].narrator.title(setup.options));
    const more: Attributes = this.#isSaving ? [['storage-key', tag]] : [];
    // A snippet names any other language by itself. English that was picked has to hold in a page that is not.
    if (this.#pickedLanguage === 'en') more.push(['lang', 'en']);
    return {
      tag,
      attributes: [...attributes, ...more],
      title: name?.trim() || game,
      lang,
    };
  }

  /** The name and the looks go with the player from game to game. */
  readonly #switchGame = (tag: string): void => {
    const { name, displayOptions } = this.#variant;
    const looks = Object.entries(displayOptions).filter(([option]) => option in displaySpecsOf(tag));
    this.#left.set(this.#variant.tag, this.#variant);
    this.#change({
      ...(this.#left.get(tag) ?? defaultVariant(tag)),
      name,
      displayOptions: Object.fromEntries(looks),
    });
  };

  #renderForm(say: Say, parts: FormParts): TemplateResult {
    const { variant, ...rules } = parts.rules;
    const { theme, ...looks } = parts.looks;
    const { refused = '' } = parts;
    const onSaving = (isSaving: boolean): void => {
      this.#isSaving = isSaving;
      this.requestUpdate();
    };
    // A refusal opens its group, and nothing closes one but the player.
    const group = (name: string, title: string, fields: unknown, hasRefusal: boolean): TemplateResult =>
      html`<details data-name=${name} .open=${hasRefusal ? live(true) : noChange}>
        <summary>${title}</summary>
        ${fields}
      </details>`;
    return html`<section class="form" part="panel">
      <h2>${say('builder:title')}</h2>
      ${parts.game} ${variant} ${theme} ${this.#renderLanguage(say)}
      ${group('rules', say('settings.rules'), Object.values(rules), refused in rules)}
      ${group('players', say('option.players'), parts.seats, refused === 'players')}
      ${group('looks', say('builder:more'), [parts.name, checkbox(say('builder:saving'), this.#isSaving, onSaving), Object.values(looks)], false)}
    </section>`;
  }

  #renderLanguage(say: Say): TemplateResult {
    const onChange = (event: Event): void => {
      this.#pickedLanguage = valueOf(event);
      this.requestUpdate();
    };
    return html`<label class="field">
      <span>${say('builder:language')}</span>
      <select name="lang" @change=${onChange}>
        ${Object.entries(LANGUAGE_NAMES).map(
          ([tag, name]) =>
            html`<option value=${tag} lang=${tag} ?selected=${tag === this.#tableLanguage}>${name}</option>`,
        )}
      </select>
    </label>`;
  }
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { replaceAt } from '../../engine/data.js';
import { SetupError } from '../../engine/errors.js';
import { kebabCase, readLeniently, type OptionSpecs } from '../../engine/options.js';
import { readFreeText } from '../../engine/typed.js';
import { lab } from '../../locales/en/lab.js';
import { settings } from '../../locales/en/settings.js';
import { table } from '../../locales/en/table.js';
import type { MessageKey } from '../../locales/messages.js';
import { optionsOf } from '../attributes.js';
import { displaySpecsOf, GAME_TAGS, GAMES } from '../catalogue.js';
import { fire } from '../events.js';
import { windowOf } from '../page/portable.js';
import { Widget } from '../page/widget.js';
import type { GameTag } from '../properties.js';
import { directionOf } from '../page/language.js';
import { LanguageController } from '../table/access/language.js';
import { controlStyles } from '../table/frame/control-styles.js';
import { button } from '../table/frame/controls.js';
import { themeStyles } from '../table/frame/themes.js';
import { rulesOf } from '../table/settings/draft.js';
import { fieldStyles, optionField, refusal, seatFields } from '../table/settings/fields.js';
import { displaySpecs, type DisplayOptions } from '../table/state/display-options.js';
import { Bench } from './bench.js';
import { Preview } from './preview.js';
import { styles } from './styles.js';
import { subjectOf, type Subject } from './subject.js';
import { iframeForm, scriptForm, setupOf, usual, type Variant } from './variant.js';

export const labOptions = {
  game: {
    type: 'choice',
    values: GAME_TAGS,
    default: GAME_TAGS[0],
    description: 'The game that the lab opens on.',
  },
  theme: { ...displaySpecs.theme, default: 'paper', description: 'The look of the lab itself.' },
} as const satisfies OptionSpecs;

const NAMES = ['A', 'B'];

/**
 * Invent a variant, play it, have bots test it, and copy the HTML that embeds it.
 *
 * @tag pipworks-lab
 * @fires {CustomEvent} game-error - An attribute was refused: `{ code, message, attribute }`. The table's own events also pass through.
 * @csspart panel - Each of the lab's sections.
 * @csspart button - Each button.
 */
export class PipworksLab extends Widget {
  static override properties = { game: {}, theme: {}, base: {} };

  static override styles = [themeStyles, controlStyles, fieldStyles, styles];

  declare game?: GameTag | (string & {}) | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;
  /** The address of the folder that holds `pipworks.js` and `embed.html`, for the HTML to copy. */
  declare base?: string | null;

  readonly #language = new LanguageController(this, [table, settings, lab], () => this.#tell('notice.load'));
  readonly #bench = new Bench(this);
  readonly #preview = new Preview({
    variant: () => this.#variant,
    change: (changes) => this.#change(changes),
  });
  /** Each form as it was left for another game's. */
  readonly #setAside = new Map<string, Variant>();
  #variants: Variant[] = [];
  #editing = 0;
  #given!: { game: GameTag; theme: string };
  #problem?: SetupError;
  #notice?: MessageKey;

  protected override willUpdate(changed: PropertyValues): void {
    const { values, problem } = readLeniently(optionsOf(this, labOptions), labOptions);
    if (problem && problem.message !== this.#problem?.message)
      fire(this, 'game-error', {
        code: problem.code,
        message: problem.message,
        attribute: problem.attribute,
      });
    this.#problem = problem;
    this.#given = values as { game: GameTag; theme: string };
    if (!this.#variants.length || (changed.has('game') && this.#variant.tag !== this.#given.game)) {
      this.#variants = replaceAt(this.#variants, this.#editing, usual(this.#given.game));
    }
    this.#preview.update();
  }

  protected override render(): TemplateResult {
    const { say } = this.#language;
    const { tag } = this.#variant;
    const base = readFreeText(String(this.base ?? '')).replace(/[^/]$/, '$&/');
    const letters = this.#variants.length > 1 ? NAMES : [];
    const subjects = this.#variants.map((variant, index) => subjectOf(say, variant, letters[index]));
    const refused = subjects.indexOf(undefined);
    const { attributes } = this.#preview;
    return html`<div class="outer">
      <div class="frame" lang=${say.lang} dir=${directionOf(say.lang)} data-theme=${this.#given.theme}>
        <div class="lab">
          ${this.#problem ? html`<p class="refusal wide" role="alert" lang="en">${this.#problem.message}</p>` : nothing}
          <section class="form" part="panel">
            <h2>${say('lab.invent')}</h2>
            ${this.#renderTabs()} ${this.#renderForm()}
          </section>
          <div class="stage">
            ${this.#preview.table}
            <section part="panel">
              <h2>
                ${say('lab.embed')}${letters.length ? `: ${say('lab.variant', { name: letters[this.#editing] })}` : nothing}
              </h2>
              ${this.#renderCode('lab.script', attributes && scriptForm(tag, attributes, base))}
              ${this.#renderCode('lab.iframe', attributes && iframeForm(tag, attributes, base, say(`value.${tag}`)))}
              <p class="soft" role="status">
                ${say(attributes ? (this.#notice ?? 'lab.files') : 'lab.noCode')}
              </p>
            </section>
          </div>
          <section class="wide" part="panel">
            <h2>${say('lab.try')}</h2>
            ${this.#bench.render(say, refused < 0 ? (subjects as Subject[]) : say(letters.length ? 'lab.noTest.of' : 'lab.noTest', { name: letters[refused] }))}
          </section>
        </div>
      </div>
    </div>`;
  }

  get #variant(): Variant {
    return this.#variants[this.#editing];
  }

  #change(changes: Partial<Variant>): void {
    this.#variants = replaceAt(this.#variants, this.#editing, { ...this.#variant, ...changes });
    this.#tell(undefined);
  }

  #turnTo(tag: GameTag): void {
    this.#setAside.set(`${this.#editing} ${this.#variant.tag}`, this.#variant);
    this.#change(this.#setAside.get(`${this.#editing} ${tag}`) ?? usual(tag));
  }

  #renderTabs(): TemplateResult {
    const { say } = this.#language;
    const variants = this.#variants;
    const show = (next: Variant[], editing: number) => (): void => {
      this.#variants = next;
      this.#editing = editing;
      this.#tell(undefined);
    };
    const isPair = variants.length > 1;
    return html`<div class="buttons">
      ${isPair ? NAMES.map((name, index) => button(say('lab.variant', { name }), show(variants, index), { pressed: index === this.#editing })) : nothing}
      ${button(say(isPair ? 'lab.single' : 'lab.compare'), isPair ? show([this.#variant], 0) : show([variants[0], variants[0]], 1), { name: 'compare' })}
    </div>`;
  }

  #renderForm(): TemplateResult {
    const { say } = this.#language;
    const variant = this.#variant;
    const { info } = GAMES[variant.tag];
    const rules = rulesOf(info, variant.rules, variant.seats);
    const setup = setupOf(variant);
    const refused = setup instanceof SetupError ? setup : undefined;
    const refusalOf = (name: string): unknown =>
      refused?.attribute === kebabCase(name) ? refusal(say, refused, rules, variant.rules) : nothing;
    const fields = (group: 'rules' | 'displayOptions', specs: OptionSpecs): unknown[] =>
      Object.entries(specs).map(([name, spec]) => [
        optionField(say, name, spec, variant[group][name], (value) =>
          this.#change({ [group]: { ...variant[group], [name]: value } }),
        ),
        refusalOf(name),
      ]);
    const seats =
      setup instanceof SetupError || setup.seats!.length === variant.seats.length
        ? variant.seats
        : setup.seats!;
    return html`
      ${optionField(say, 'game', labOptions.game, variant.tag, (tag) => this.#turnTo(tag as GameTag))}
      <fieldset>
        <legend>${say('settings.rules')}</legend>
        ${fields('rules', rules)}
      </fieldset>
      ${seatFields(say, info.options.players, seats, (changed) => this.#change({ seats: changed }))}
      ${refusalOf('players')}
      <fieldset>
        <legend>${say('lab.looks')}</legend>
        ${fields('displayOptions', displaySpecsOf(variant.tag))}
      </fieldset>
    `;
  }

  #renderCode(label: MessageKey, code = ''): TemplateResult {
    const { say } = this.#language;
    const copy = async (): Promise<void> => {
      try {
        await windowOf(this).navigator.clipboard.writeText(code);
        this.#tell('lab.copied');
      } catch {
        this.renderRoot.querySelector<HTMLTextAreaElement>(`[name="${label}"]`)!.select();
        this.#tell('lab.selected');
      }
    };
    return html`<div class="code">
      <label
        >${say(label)}<textarea name=${label} readonly rows="3" dir="ltr" .value=${code}></textarea>
      </label>
      ${button(html`${say('lab.copy')}<span class="unseen">: ${say(label)}</span>`, copy, { disabled: !code })}
    </div>`;
  }

  #tell(notice: MessageKey | undefined): void {
    this.#notice = notice;
    this.requestUpdate();
  }
}

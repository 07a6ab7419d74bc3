import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { replaceAt } from '../../engine/data.js';
import { SetupError } from '../../engine/errors.js';
import { readLeniently, type OptionSpecs } from '../../engine/options.js';
import { readFreeText } from '../../engine/typed.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import { optionsOf } from '../attributes.js';
import { GAME_TAGS, GAMES } from '../catalogue.js';
import { fire } from '../events.js';
import { directionOf } from '../page/language.js';
import { windowOf } from '../page/portable.js';
import { copyText } from '../page/sharing.js';
import { Widget } from '../page/widget.js';
import type { GameTag } from '../properties.js';
import { registry } from '../registry.js';
import { LanguageController } from '../table/access/language.js';
import { controlStyles } from '../table/frame/control-styles.js';
import { button } from '../table/frame/controls.js';
import { themeStyles } from '../table/frame/themes.js';
import { fieldStyles } from '../table/settings/fields.js';
import { displaySpecs, type DisplayOptions } from '../table/state/display-options.js';
import { Bench } from './bench.js';
import { renderForm, tagsOnOffer } from './form.js';
import { keep, kept, LINK, linkTo, variantIn } from './link.js';
import { explainOdds, OddsCounter, oddsStyles, renderGlance, renderOdds, warningsOf } from './odds.js';
import { Preview } from './preview.js';
import { printAlone, renderSheet, sheetStyles } from './sheet.js';
import { styles } from './styles.js';
import { nameGame, subjectOf, type Subject } from './subject.js';
import { iframeForm, scriptForm, usual, type Variant } from './variant.js';
import { ENGLISH, GameWords, needsOf } from './words.js';

export const labOptions = {
  game: {
    type: 'choice',
    values: GAME_TAGS,
    default: 'dice-cards-game',
    description: 'The game that the lab opens on.',
  },
  theme: { ...displaySpecs.theme, default: 'paper', description: 'The look of the lab itself.' },
} as const satisfies OptionSpecs;

const NAMES = ['A', 'B'];

/**
 * Invent a variant, see its odds, play it, have bots test it, and pass it on as a link, a printed sheet or HTML.
 *
 * @tag pipworks-lab
 * @fires {CustomEvent} game-error - An attribute was refused: `{ code, message, attribute }`. The table's own events also pass through.
 * @csspart panel - Each of the lab's sections.
 * @csspart button - Each button.
 */
export class PipworksLab extends Widget {
  static override properties = { game: {}, theme: {}, base: {} };

  static override styles = [themeStyles, controlStyles, fieldStyles, styles, oddsStyles, sheetStyles];

  declare game?: GameTag | (string & {}) | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;
  /** The address of the folder that holds `pipworks.js` and `embed.html`, for the HTML to copy. */
  declare base?: string | null;

  readonly #language = new LanguageController(this, [...ENGLISH], () => this.#tell('notice.load'));
  readonly #bench = new Bench(this);
  readonly #counter = new OddsCounter(this);
  readonly #words = new GameWords(this);
  readonly #preview = new Preview({
    variant: () => this.#variant,
    change: (changes) => this.#change(changes),
  });
  /** Each form as it was left for another game's. */
  readonly #setAside = new Map<string, Variant>();
  #variants: Variant[] = [];
  #editing = 0;
  #given?: { game: string; theme: string };
  #listening?: AbortController;
  /** Until the page has loaded, a game made with the kit may yet come. */
  #hasOpenedWork = false;
  /** Why the page's link cannot be opened. */
  #linkFault?: string;
  #problem?: SetupError;
  #notice?: MessageKey;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    windowOf(this).addEventListener('hashchange', () => this.#followLink(), { signal });
    windowOf(this).addEventListener('load', this.#redraw, { signal });
    registry.watchers.add(this.#redraw);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    registry.watchers.delete(this.#redraw);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const specs = { ...labOptions, game: { ...labOptions.game, values: tagsOnOffer() } };
    const read = readLeniently(optionsOf(this, specs), specs);
    const problem = read.problem?.attribute === 'game' && this.#isLoading ? undefined : read.problem;
    if (problem && problem.message !== this.#problem?.message)
      fire(this, 'game-error', {
        code: problem.code,
        message: problem.message,
        attribute: problem.attribute,
      });
    this.#problem = problem;
    const given = read.values as { game: string; theme: string };
    const isAsked = changed.has('game') || given.game !== this.#given?.game;
    this.#given = given;
    if (isAsked && this.#variant?.tag !== given.game)
      this.#variants = replaceAt(this.#variants, this.#editing, usual(given.game));
    if (!this.#hasOpenedWork && !read.problem) this.#openWork();
    this.#preview.update();
  }

  protected override render(): TemplateResult {
    const { tag } = this.#variant;
    const say = this.#words.sayFor(this.#language.say, tag);
    const letters = this.#variants.length > 1 ? NAMES : [];
    const subjects = this.#variants.map((variant, index) =>
      subjectOf(this.#words.sayFor(say, variant.tag), variant, letters[index]),
    );
    const refused = subjects.indexOf(undefined);
    this.#counter.follow(subjects[this.#editing]);
    const sheet = this.#renderSheet(say, subjects);
    const whose = letters.length ? `: ${say('lab.variant', { name: letters[this.#editing] })}` : '';
    const form = renderForm(say, this.#variant, {
      change: (changes) => this.#change(changes),
      turnTo: (next) => this.#turnTo(next),
      glance: renderGlance(say, this.#counter.odds),
    });
    return html`<div class="outer">
      <div class="frame" lang=${say.lang} dir=${directionOf(say.lang)} data-theme=${this.#given!.theme}>
        <div class="lab ${sheet ? 'prints-as-sheet' : ''}">
          ${this.#problem ? html`<p class="refusal wide" role="alert" lang="en">${this.#problem.message}</p>` : nothing}
          ${this.#linkFault ? html`<p class="refusal wide" role="alert">${say('lab.damaged')} <span lang="en">${this.#linkFault}</span></p>` : nothing}
          <section class="form" part="panel">
            <h2>${say('lab.invent')}</h2>
            ${this.#renderTabs()} ${form}
          </section>
          <div class="stage">
            ${this.#preview.table} ${this.#renderOdds(say, whose)} ${this.#renderPassOn(say, whose, sheet)}
          </div>
          <section class="wide" part="panel">
            <h2>${say('lab.try')}</h2>
            ${this.#bench.render(say, refused < 0 ? (subjects as Subject[]) : say(letters.length ? 'lab.noTest.of' : 'lab.noTest', { name: letters[refused] }))}
          </section>
        </div>
        ${sheet}
      </div>
    </div>`;
  }

  readonly #redraw = (): void => this.requestUpdate();

  get #isLoading(): boolean {
    return this.ownerDocument.readyState !== 'complete';
  }

  get #link(): string | undefined {
    const { attributes } = this.#preview;
    return attributes && linkTo(windowOf(this).location, this.#variant.tag, attributes);
  }

  /** What was in hand before a reload comes before the link that the page was first opened by. */
  #openWork(): void {
    const work = kept(this);
    this.#hasOpenedWork = !!work || this.#followLink() || !this.#isLoading;
    if (!work) return;
    this.#variants = work.variants;
    this.#editing = work.editing;
  }

  /** Returns whether the page's address had a variant. */
  #followLink(): boolean {
    const link = new URLSearchParams(windowOf(this).location.hash.slice(1));
    if (!link.has(LINK)) return false;
    try {
      this.#change(variantIn(link));
      requestAnimationFrame(() => this.scrollIntoView());
      return true;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.#linkFault = this.#isLoading ? undefined : error.message;
      this.requestUpdate();
      return false;
    }
  }

  get #variant(): Variant {
    return this.#variants[this.#editing];
  }

  #change(changes: Partial<Variant>): void {
    this.#variants = replaceAt(this.#variants, this.#editing, { ...this.#variant, ...changes });
    this.#keep();
  }

  #keep(): void {
    this.#hasOpenedWork = true;
    this.#linkFault = undefined;
    keep(this, { variants: this.#variants, editing: this.#editing });
    this.#tell(undefined);
  }

  #turnTo(tag: string): void {
    this.#setAside.set(`${this.#editing} ${this.#variant.tag}`, this.#variant);
    this.#change(this.#setAside.get(`${this.#editing} ${tag}`) ?? { ...usual(tag), name: '' });
  }

  #renderTabs(): TemplateResult {
    const { say } = this.#language;
    const variants = this.#variants;
    const show = (next: Variant[], editing: number) => (): void => {
      this.#variants = next;
      this.#editing = editing;
      this.#keep();
    };
    const isPair = variants.length > 1;
    return html`<div class="buttons">
      ${isPair ? NAMES.map((name, index) => button(say('lab.variant', { name }), show(variants, index), { pressed: index === this.#editing })) : nothing}
      ${button(say(isPair ? 'lab.single' : 'lab.compare'), isPair ? show([this.#variant], 0) : show([variants[0], variants[0]], 1), { name: 'compare' })}
    </div>`;
  }

  #renderOdds(say: Say, whose: string): unknown {
    const { odds, isCounting } = this.#counter;
    if (!odds) return nothing;
    return html`<section part="panel" aria-busy=${isCounting}>
      <h2>${say('lab.odds')}${whose}</h2>
      <p class="soft">${explainOdds(say, odds)}</p>
      <div role="status">
        ${warningsOf(say, odds).map((warning) => html`<p class="warning">${warning}</p>`)}
      </div>
      ${renderOdds(say, odds)}
    </section>`;
  }

  #renderSheet(say: Say, subjects: (Subject | undefined)[]): TemplateResult | undefined {
    const [variant, subject] = [this.#variant, subjects[this.#editing]];
    if (!subject || this.#counter.isCounting) return undefined;
    const game = nameGame(say, variant.tag);
    const name = variant.name?.trim();
    return renderSheet(say, {
      title: name || game,
      about: name ? `${game} · ${subject.rules}` : subject.rules,
      needs: needsOf(say, subject),
      rules: this.#words.howToPlay(say, variant, subject.options),
      odds: this.#counter.odds,
      findings: this.#bench.findingsOf(subjects.filter((each) => !!each))[this.#editing],
      link: this.#link!,
    });
  }

  #renderPassOn(say: Say, whose: string, sheet: TemplateResult | undefined): TemplateResult {
    const { tag, name } = this.#variant;
    const { attributes } = this.#preview;
    const { isGuest } = GAMES[tag];
    const base = readFreeText(String(this.base ?? '')).replace(/[^/]$/, '$&/');
    const title = name?.trim() || nameGame(say, tag);
    return html`<section part="panel">
      <h2>${say('lab.embed')}${whose}</h2>
      ${this.#renderCode('lab.link', this.#link)}
      ${this.#renderCode('lab.script', attributes && scriptForm(tag, attributes, base))}
      ${isGuest ? nothing : this.#renderCode('lab.iframe', attributes && iframeForm(tag, attributes, base, title))}
      <p class="soft" role="status">
        ${say(attributes ? (this.#notice ?? (isGuest ? 'lab.files.own' : 'lab.files')) : 'lab.noCode')}
      </p>
      ${button(say('lab.print'), () => printAlone(this, sheet!), { disabled: !sheet, name: 'print' })}
    </section>`;
  }

  #renderCode(label: MessageKey, code = ''): TemplateResult {
    const { say } = this.#language;
    const copy = async (): Promise<void> => {
      const field = this.renderRoot.querySelector<HTMLTextAreaElement>(`[name="${label}"]`);
      this.#tell((await copyText(code, field)) ? 'lab.copied' : 'lab.selected');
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

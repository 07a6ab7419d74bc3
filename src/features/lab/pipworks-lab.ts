import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { SetupError } from '../../engine/errors.js';
import type { OptionSpecs } from '../../engine/options.js';
import { readLeniently } from '../../text/setup.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import { optionsOf } from '../../page/attributes.js';
import { GAME_TAGS } from '../catalogue.js';
import { fire } from '../../tag/events.js';
import { directionOf } from '../../page/language.js';
import { windowOf } from '../../page/cross-document-element.js';
import { printAlone } from '../../page/print.js';
import { reloadPage } from '../../page/reload.js';
import { copyText } from '../../page/sharing.js';
import { Widget } from '../../page/widget.js';
import type { GameTag } from '../../tag/properties.js';
import { registry } from '../../tag/registry.js';
import { LanguageController } from '../../table/view/access/language.js';
import { controlStyles } from '../../table/view/parts/control-styles.js';
import { button } from '../../table/view/parts/controls.js';
import { themeStyles } from '../../table/view/frame/themes.js';
import { fieldStyles } from '../../table/view/settings/fields.js';
import { displaySpecs, type DisplayOptions } from '../../table/model/display-options.js';
import { renderSetAside } from './variants/set-aside.js';
import { TestPanel } from './testing/test-panel.js';
import { availableTags, formParts, renderForm } from './variants/form.js';
import { linkTo, removeLink, variantIn } from './variants/link.js';
import { explainOdds, OddsCounter, oddsStyles, renderMiniOdds, renderOdds, warningsOf } from './odds.js';
import { Preview } from './preview.js';
import { renderRulesSheet, rulesSheetStyles } from './rules-sheet.js';
import { storedWorkspace, storeWorkspace } from './storage.js';
import { styles } from './styles.js';
import { nameGame, nameVariant, resolveVariant, type ResolvedVariant } from './variants/resolved-variant.js';
import { folderOf, iframeSnippet, scriptSnippet } from './variants/snippets.js';
import type { Variant } from './variants/variant.js';
import { ENGLISH, GameWords, LANGUAGES, needsOf } from './game-words.js';
import {
  compare,
  edit,
  newWorkspace,
  keepOnlyEdited,
  openVariant,
  switchGame,
  type Workspace,
} from './variants/workspace.js';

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
 * Invent a variant, see its odds, play it, have bots test it, and pass it on as a link, a printed sheet or HTML.
 *
 * @tag pipworks-lab
 * @fires {CustomEvent} game-error - An attribute was refused: `{ code, message, attribute }`. The table's own events also pass through.
 * @csspart panel - Each of the lab's sections.
 * @csspart button - Each button.
 */
export class PipworksLab extends Widget {
  static override properties = { game: {}, theme: {}, base: {} };

  static override styles = [themeStyles, controlStyles, fieldStyles, styles, oddsStyles, rulesSheetStyles];

  declare game?: GameTag | (string & {}) | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;
  /** The address of the folder that holds `pipworks.js` and `embed.html`, for the HTML to copy. */
  declare base?: string | null;

  readonly #loadFailed = (): void => {
    this.#hasLoadFailed = true;
    this.requestUpdate();
  };
  readonly #change = (changes: Partial<Variant>): void => this.#commit(edit(this.#workspace, changes));
  readonly #language = new LanguageController(this, [...ENGLISH], LANGUAGES, this.#loadFailed);
  readonly #testPanel = new TestPanel(this, () => this.#renderReload());
  readonly #counter = new OddsCounter(this);
  readonly #words = new GameWords(this, this.#loadFailed);
  readonly #preview = new Preview(() => this.#variant, this.#change);
  #workspace!: Workspace;
  #given?: { game: string; theme: string };
  #listening?: AbortController;
  /** A game made with the kit may come late. */
  #isWorkspaceOpen = false;
  #hasScrolled = false;
  #hasLoadFailed = false;
  #isUnstored = false;
  /** Why the page's link cannot be opened. */
  #linkError?: string;
  #problem?: SetupError;
  #notice?: MessageKey;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    windowOf(this).addEventListener('hashchange', this.#onAddress, { signal });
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
    const specs = { ...labOptions, game: { ...labOptions.game, values: availableTags() } };
    const read = readLeniently(optionsOf(this, specs), specs);
    const problem = read.problem?.attribute === 'game' && this.#isLoading ? undefined : read.problem;
    if (problem && problem.message !== this.#problem?.message) {
      const { code, message, attribute } = problem;
      fire(this, 'game-error', { code, message, attribute });
    }
    this.#problem = problem;
    const given = read.values as { game: string; theme: string };
    const isAsked = changed.has('game') || given.game !== this.#given?.game;
    this.#given = given;
    const hasGame = read.problem?.attribute !== 'game';
    if (!this.#isWorkspaceOpen) this.#openWorkspace(hasGame);
    else if (isAsked && hasGame) this.#commit(switchGame(this.#workspace, given.game));
    this.#preview.update();
  }

  protected override render(): TemplateResult {
    const { tag } = this.#variant;
    const say = this.#words.sayFor(this.#language.say, tag);
    const letters = this.#workspace.variants.length > 1 ? NAMES : [];
    const variants = this.#workspace.variants.map((variant, index) =>
      resolveVariant(this.#words.sayFor(say, variant.tag), variant, letters[index]),
    );
    const refused = variants.indexOf(undefined);
    this.#counter.follow(variants[this.#workspace.editing]);
    const sheet = this.#renderSheet(say, variants[this.#workspace.editing]);
    const whose = letters.length ? `: ${say('lab.variant', { name: letters[this.#workspace.editing] })}` : '';
    const parts = formParts(say, this.#variant, {
      change: this.#change,
      switchGame: (next) => this.#commit(switchGame(this.#workspace, next)),
    });
    const aside = renderSetAside(say, this.#words, this.#workspace, (variant) => this.#bringBack(variant));
    const form = renderForm(say, parts, aside, renderMiniOdds(say, this.#counter.odds));
    return html`<div class="outer">
      <div class="frame" lang=${say.lang} dir=${directionOf(say.lang)} data-theme=${this.#given!.theme}>
        <div class="lab ${sheet ? 'prints-as-sheet' : ''}">
          ${this.#renderAlerts(say)}
          <section class="form" part="panel">
            <h2>${say('lab.invent')}</h2>
            ${this.#renderTabs()} ${form}
          </section>
          <div class="stage">
            ${this.#preview.table} ${this.#renderOdds(say, whose)} ${this.#renderExport(say, whose, sheet)}
          </div>
          <section class="wide" part="panel">
            <h2>${say('lab.try')}</h2>
            ${this.#testPanel.render(say, refused < 0 ? (variants as ResolvedVariant[]) : say(letters.length ? 'lab.noTest.of' : 'lab.noTest', { name: letters[refused] }))}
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
    return attributes && linkTo(windowOf(this).location.href, this.#variant.tag, attributes);
  }

  /** Done afresh at each update until the user begins, or until the page has every game that is called for. */
  #openWorkspace(hasGame: boolean): void {
    const { game } = this.#given!;
    const stored = storedWorkspace(this, game);
    this.#workspace = stored ?? newWorkspace(game);
    if (hasGame && stored?.game && stored.game !== game) this.#workspace = switchGame(this.#workspace, game);
    this.#openLink();
    this.#isWorkspaceOpen = hasGame && stored?.isWhole !== false && !this.#linkError;
  }

  /** Opens the variant in the page's address, and returns whether there was one. */
  #openLink(): boolean {
    this.#linkError = undefined;
    try {
      const variant = variantIn(windowOf(this).location.href);
      if (!variant) return false;
      this.#workspace = openVariant(this.#workspace, variant);
      if (!this.#hasScrolled) requestAnimationFrame(() => this.scrollIntoView());
      this.#hasScrolled = true;
      return true;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.#linkError = error.message;
      return false;
    }
  }

  readonly #onAddress = (): void => {
    if (!this.hasUpdated) return;
    this.#hasScrolled = false;
    if (this.#openLink()) this.#store();
    this.requestUpdate();
  };

  get #variant(): Variant {
    return this.#workspace.variants[this.#workspace.editing];
  }

  #store(): boolean {
    const { variants, editing, aside } = this.#workspace;
    this.#isWorkspaceOpen = true;
    this.#isUnstored = !storeWorkspace(this, { variants, editing, aside, game: this.#given!.game });
    return !this.#isUnstored;
  }

  /** The link that the page was opened by no longer says what is in the form, and a reload would open it again. */
  #commit(workspace: Workspace): void {
    this.#workspace = workspace;
    this.#linkError = undefined;
    if (this.#store()) removeLink(windowOf(this));
    this.#setNotice(undefined);
  }

  /** Its button goes, so the focus moves to the field over it. */
  #bringBack(variant: Variant): void {
    this.#commit(openVariant(this.#workspace, variant));
    this.renderRoot.querySelector<HTMLElement>('[name=game]')!.focus({ preventScroll: true });
  }

  #renderTabs(): TemplateResult {
    const { say } = this.#language;
    const workspace = this.#workspace;
    const isPair = workspace.variants.length > 1;
    const tab = (name: string, editing: number): TemplateResult =>
      button(say('lab.variant', { name }), () => this.#commit({ ...workspace, editing }), {
        pressed: editing === workspace.editing,
      });
    return html`<div class="buttons">
      ${isPair ? NAMES.map(tab) : nothing}
      ${button(say(isPair ? 'lab.single' : 'lab.compare'), () => this.#commit(isPair ? keepOnlyEdited(workspace) : compare(workspace)), { name: 'compare' })}
    </div>`;
  }

  #renderAlerts(say: Say): unknown[] {
    const alert = (body: unknown): TemplateResult => html`<p class="refusal wide" role="alert">${body}</p>`;
    const english = (message: string): TemplateResult => html`<span lang="en">${message}</span>`;
    return [
      this.#problem && alert(english(this.#problem.message)),
      this.#linkError && !this.#isLoading && alert(html`${say('lab.damaged')} ${english(this.#linkError)}`),
      this.#hasLoadFailed && alert(html`${say('lab.unloaded')} ${this.#renderReload()}`),
      this.#isUnstored && alert(say('lab.unstored')),
    ].map((each) => each || nothing);
  }

  #renderReload(): TemplateResult {
    const stay = (): void => {
      this.#isUnstored = true;
      this.requestUpdate();
    };
    return button(this.#language.say('reload'), () => reloadPage(stay), { name: 'reload' });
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

  #renderSheet(say: Say, resolved: ResolvedVariant | undefined): TemplateResult | undefined {
    const variant = this.#variant;
    if (!resolved || this.#counter.isCounting) return undefined;
    const game = nameGame(say, variant.tag);
    const name = variant.name?.trim();
    return renderRulesSheet(say, {
      title: name || game,
      about: name ? `${game} · ${resolved.rules}` : resolved.rules,
      needs: needsOf(say, resolved),
      rules: this.#words.howToPlay(say, variant, resolved.options),
      odds: this.#counter.odds,
      findings: this.#testPanel.findingsOf([resolved])[0],
      link: this.#link!,
    });
  }

  #renderExport(say: Say, whose: string, sheet: TemplateResult | undefined): TemplateResult {
    const { tag } = this.#variant;
    const { attributes } = this.#preview;
    const isThirdParty = !GAME_TAGS.includes(tag);
    const base = folderOf(this.base);
    const title = nameVariant(say, this.#variant);
    return html`<section part="panel">
      <h2>${say('lab.embed')}${whose}</h2>
      ${this.#renderCode('lab.link', this.#link)}
      ${this.#renderCode('lab.script', attributes && scriptSnippet(tag, attributes, `${base}pipworks.js`, say.lang))}
      ${isThirdParty ? nothing : this.#renderCode('lab.iframe', attributes && iframeSnippet(tag, attributes, base, title, say.lang))}
      <p class="soft" role="status">
        ${say(attributes ? (this.#notice ?? (isThirdParty ? 'lab.files.own' : 'lab.files')) : 'lab.noCode')}
      </p>
      ${button(say('lab.print'), () => printAlone(this, sheet!, [oddsStyles, rulesSheetStyles]), { disabled: !sheet, name: 'print' })}
    </section>`;
  }

  #renderCode(label: MessageKey, code = ''): TemplateResult {
    const { say } = this.#language;
    const copy = async (): Promise<void> => {
      const field = this.renderRoot.querySelector<HTMLTextAreaElement>(`[name="${label}"]`);
      this.#setNotice((await copyText(code, field)) ? 'lab.copied' : 'lab.selected');
    };
    return html`<div class="code">
      <label
        >${say(label)}<textarea name=${label} readonly rows="3" dir="ltr" .value=${code}></textarea>
      </label>
      ${button(html`${say('lab.copy')}<span class="unseen">: ${say(label)}</span>`, copy, { disabled: !code })}
    </div>`;
  }

  #setNotice(notice: MessageKey | undefined): void {
    this.#notice = notice;
    this.requestUpdate();
  }
}

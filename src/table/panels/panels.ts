import type { TemplateResult } from 'lit';
import type { Send, TableUpdate } from '../../connect/connection.js';
import type { View } from '../../engine/view.js';
import { panels as english } from '../../locales/en/panels.js';
import type { Say } from '../../locales/speaker.js';
import type { CrossDocumentElement } from '../../page/cross-document-element.js';
import type { Definition } from '../definition.js';
import { HintController } from '../hints/hint-controller.js';
import { hintStyles } from '../hints/styles.js';
import { ReviewController } from '../review/review-controller.js';
import type { Actions, PlayActions } from '../state/actions.js';
import type { Panel } from '../state/mode.js';
import { StateProvider } from '../state/state-provider.js';
import type { TableModel } from '../state/table-model.js';
import type { Display, PlacedPosition, TableState } from '../state/table-state.js';
import type { TableTools } from '../state/tools.js';
import type { Guide } from './guide.js';
import { wholeGuide } from './plain-guide.js';
import { resultStyles } from './result-styles.js';
import { shareStyles } from './share-styles.js';
import { sheetStyles } from './sheet-styles.js';
import { sheetFor } from './sheets.js';
import { renderSum } from './sum.js';

/** What no move needs, and so loads on demand: the panels over a table, its log, hints and review, and the game's guide, which words them. */
export class Panels<V extends View> {
  readonly guide: Guide<V>;
  readonly hints: HintController<V>;
  readonly reviews: ReviewController<V>;
  readonly renderSum = renderSum;
  isLogOpen = false;

  readonly #tools: TableTools<V>;
  readonly #model: TableModel<V>;
  readonly #actions: Actions<V>;
  readonly #provider: StateProvider<V>;
  /** What had last happened when the player opened something. A result lingers only where it comes by itself. */
  #openedAfter?: TableUpdate<V>['cause'];
  #version = 0;

  constructor(
    host: CrossDocumentElement,
    definition: Definition<V>,
    guides: Parameters<typeof wholeGuide<V>>[1],
    tools: TableTools<V>,
    model: TableModel<V>,
    send: Send<V>,
    actions: PlayActions<V>,
  ) {
    this.guide = wholeGuide(definition, guides);
    this.hints = new HintController(tools, send);
    this.reviews = new ReviewController(definition, tools, send, model.changeMode);
    this.#tools = tools;
    this.#model = model;
    this.#actions = {
      ...actions,
      replay: () => void send({ type: 'replay' }),
      startReview: () => {
        this.#openedAfter = model.update?.cause;
        void this.reviews.open(this.#version);
      },
      closePanel: () => {
        tools.focus.sendTo(`[data-name=${model.mode.panel === 'result' ? 'result' : 'menu'}]`);
        model.changeMode({ type: 'close' });
      },
    };
    this.#provider = new StateProvider(host, this.#actions);
    host.addStyles([sheetStyles, resultStyles, shareStyles, hintStyles, ...(this.guide.styles ?? [])]);
    tools.language.learn(english);
    tools.language.learn(this.guide.english ?? {});
  }

  /** Hands what is being drawn down to the panels. */
  provide(display: Display<V>, shown: PlacedPosition<V> | undefined): void {
    this.#version = shown?.version ?? 0;
    this.#provider.provide(display, shown);
  }

  renderSheet(
    say: Say,
    state: TableState<V> | undefined,
    menus: Parameters<typeof sheetFor<V>>[4],
  ): TemplateResult | undefined {
    const { cause, view } = this.#model.update ?? {};
    const hasJustEnded = cause?.type === 'move' && view?.phase === 'over' && cause !== this.#openedAfter;
    return sheetFor(this.#model, say, state, this.#actions, menus, hasJustEnded);
  }

  async open(panel: Panel): Promise<void> {
    const { language, notices } = this.#tools;
    this.#openedAfter = this.#model.update?.cause;
    if (panel === 'settings') {
      const settings = await import('../settings/register.js').catch(notices.loadFailed);
      if (!settings) return;
      language.learn(settings.english);
    }
    this.#model.changeMode({ type: panel });
  }

  toggleLog(): void {
    this.isLogOpen = !this.isLogOpen;
    this.#tools.focus.sendTo(this.isLogOpen ? '.drawer.log' : '[data-name=log]');
    this.#tools.host.requestUpdate();
  }
}

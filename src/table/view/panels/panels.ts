import { ContextProvider } from '@lit/context';
import { html, type CSSResult } from 'lit';
import type { TableUpdate } from '../../../connect/connection.js';
import type { View } from '../../../engine/view.js';
import { panels as english } from '../../../locales/en/panels.js';
import type { Actions, PlayActions } from '../../model/actions.js';
import type { Definition } from '../../model/definition.js';
import type { Guide, Display, TableState } from '../../model/table-state.js';
import type { Panel } from '../../model/mode.js';
import { wholeGuide } from '../../model/plain-guide.js';
import type { Feature, TableTools } from '../feature.js';
import type { Slots } from '../frame/slots.js';
import { actionsContext, stateContext } from '../parts/context.js';
import { ReviewController } from '../review/review-controller.js';
import { HintController } from './hint-controller.js';
import { hintStyles } from './hint-styles.js';
import { resultStyles } from './result-styles.js';
import { shareStyles } from './share-styles.js';
import { sheetStyles } from './sheet-styles.js';
import { sheetFor } from './sheets.js';
import { renderSum } from './sum.js';

/** What no move needs, and so loads on demand: the panels over a table, its log, hints and review, and the game's guide, which words them. */
export class Panels<V extends View> implements Feature<V> {
  readonly #guide: Guide<V>;
  readonly #hints: HintController<V>;
  readonly #reviews: ReviewController<V>;
  readonly #tools: TableTools<V>;
  readonly #actions: Actions<V>;
  readonly #state: ContextProvider<typeof stateContext>;
  /** What had last happened when the player opened something. A result lingers only where it comes by itself. */
  #openedAfter?: TableUpdate<V>['cause'];

  constructor(
    tools: TableTools<V>,
    definition: Definition<V>,
    guides: Parameters<typeof wholeGuide<V>>[1],
    actions: PlayActions<V>,
  ) {
    const { host, model, send } = tools;
    this.#guide = wholeGuide(definition, guides);
    this.#hints = new HintController(tools);
    this.#reviews = new ReviewController(definition, tools);
    this.#tools = tools;
    this.#actions = {
      ...actions,
      replay: () => void send({ type: 'replay' }),
      startReview: () => {
        this.#openedAfter = model.update?.cause;
        void this.#reviews.open(this.#state.value!.version);
      },
      closePanel: () => {
        tools.focus.sendTo(`[data-name=${model.mode.panel === 'result' ? 'result' : 'menu'}]`);
        model.changeMode({ type: 'close' });
      },
    };
    new ContextProvider(host, { context: actionsContext, initialValue: this.#actions });
    this.#state = new ContextProvider(host, { context: stateContext });
    host.addStyles([
      sheetStyles,
      resultStyles,
      shareStyles,
      hintStyles,
      ...(this.#guide.styles as CSSResult[]),
    ]);
    tools.language.learn(english);
    tools.language.learn(this.#guide.english ?? {});
  }

  adjust(display: Display<V>): Display<V> {
    return { ...display, guide: this.#guide };
  }

  inPlaceOf(update: TableUpdate<V>): TableUpdate<V> & Pick<TableState<V>, 'hint'> {
    const hint = this.#tools.model.mode.hint === 'asked' ? this.#hints.hint : undefined;
    return this.#reviews.review?.inPlaceOf(update) ?? { ...update, hint };
  }

  update(_: Display<V>, state: TableState<V> | undefined): void {
    this.#state.setValue(state);
    this.#hints.update(state);
    this.#reviews.update(state);
  }

  render({ say, mode }: Display<V>, state: TableState<V> | undefined): Slots {
    const { model, menu } = this.#tools;
    const { cause, view } = model.update ?? {};
    const hasJustEnded = cause?.type === 'move' && view?.phase === 'over' && cause !== this.#openedAfter;
    return {
      sheet: sheetFor(model, say, state, this.#actions, menu, hasJustEnded),
      sum: state?.hasSum ? renderSum(state) : undefined,
      notes: mode.hint === 'asked' ? html`<pipworks-hint data-part></pipworks-hint>` : undefined,
      drawer: mode.log === 'open' ? html`<pipworks-log data-part></pipworks-log>` : undefined,
      ...(state && this.#reviews.review?.render(state)),
    };
  }

  async open(panel: Panel): Promise<void> {
    const { language, notices, model } = this.#tools;
    this.#openedAfter = model.update?.cause;
    if (panel === 'settings') {
      const settings = await import('../settings/register.js').catch(notices.loadFailed);
      if (!settings) return;
      language.learn(settings.english);
    }
    model.changeMode({ type: panel });
  }
}

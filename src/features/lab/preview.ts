import { SetupError } from '../../engine/errors.js';
import { readLeniently } from '../../text/setup.js';
import type { View } from '../../engine/view.js';
import { displaySpecsOf, GAMES } from '../catalogue.js';
import type { GameTable } from '../../tag/game-table.js';
import { draftOf, type Draft } from '../../table/model/draft.js';
import { CHOSEN } from '../../table/model/display-options.js';
import type { Attributes } from '../../table/model/written.js';
import { attributesOf, setupOf, type Variant } from './variants/variant.js';

/** The table beside the lab's form. It plays what the form says, and what is set in its own Settings goes back there. */
export class Preview {
  table?: GameTable<View>;
  /** Exactly what the table has; `undefined` while the form holds something that cannot be played. */
  attributes?: Attributes;

  readonly #inForm: () => Variant;
  readonly #change: (changes: Partial<Variant>) => void;
  #shown?: Variant;

  constructor(inForm: () => Variant, change: (changes: Partial<Variant>) => void) {
    this.#inForm = inForm;
    this.#change = change;
  }

  update(): void {
    const variant = this.#inForm();
    const setup = setupOf(variant);
    const table = this.table?.localName === variant.tag ? this.table : this.#create(variant);
    this.table = table;
    this.#shown = variant;
    this.attributes = setup instanceof SetupError ? undefined : attributesOf(variant, setup);
    table.inert = !this.attributes;
    if (!this.attributes) return;
    const wanted = new Map(this.attributes);
    for (const name of table.getAttributeNames()) if (!wanted.has(name)) table.removeAttribute(name);
    for (const [name, value] of wanted) table.setAttribute(name, value);
  }

  #create({ tag }: Variant): GameTable<View> {
    const table = document.createElement(tag) as GameTable<View>;
    table.addController({ hostUpdated: () => table === this.table && this.#readBack(table) });
    return table;
  }

  #readBack(table: GameTable<View>): void {
    const variant = this.#inForm();
    const setup = setupOf(variant);
    // A change in the form that has yet to reach the table comes first.
    if (variant !== this.#shown || setup instanceof SetupError || !table.game) return;
    const { options, seats = setup.seats! } = table.game.setup;
    if (JSON.stringify([options, seats]) !== JSON.stringify([setup.options, setup.seats]))
      return this.#change({ seats, rules: draftOf(GAMES[variant.tag].ruleset, options, seats) });

    const inForm = readLeniently(variant.displayOptions, displaySpecsOf(variant.tag)).values as Draft;
    const onTable = table.looks as Draft;
    const chosen = CHOSEN.find((name) => inForm[name] !== onTable[name]);
    if (chosen) this.#change({ displayOptions: { ...variant.displayOptions, [chosen]: onTable[chosen] } });
  }
}

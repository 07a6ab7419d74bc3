import { replaceAt } from '../../engine/data.js';
import { Entry } from './model/entry.js';
import type { Row, Scored, Sheet } from './model/sheet.js';
import type { SheetStore } from './model/sheet-store.js';
import type { DockActions } from './view/dock.js';

interface PadHost {
  redraw(): void;
  /** The sheet has been changed here, and not in another tab. */
  onChange(before: Scored): void;
}

/** What the scorekeeper does to a sheet. */
export class PadController implements DockActions {
  /** The kind of row whose owners are on offer, if not the usual one. */
  offered?: string;

  readonly #host: PadHost;
  #entry?: Entry;

  constructor(
    readonly store: SheetStore,
    host: PadHost,
  ) {
    this.#host = host;
  }

  /** It is about one state of the sheet, so a change in another tab closes it. */
  get entry(): Entry | undefined {
    return this.#entry?.scored === this.store.scored ? this.#entry : undefined;
  }

  readonly offer = (kind: string): void =>
    this.edit(() => {
      this.offered = kind;
    });

  /** A row that asks nothing is written at once. */
  readonly start = (kind: string, seat: number): void => {
    const { scored } = this.store;
    this.#open(scored.lines.length, { kind, seat, answers: {} });
    if (!this.#entry!.questions.length) this.commit();
  };

  readonly correct = (index: number): void => this.#open(index, this.store.scored.lines[index].row);

  readonly edit = (change: () => void): void => {
    change();
    this.#host.redraw();
  };

  /** With no number to type, the choice that makes a new row whole also writes it. */
  readonly choose = (id: string, choice: number): void => {
    const entry = this.entry!;
    const wasWhole = !!entry.after;
    this.edit(() => entry.answer(id, choice));
    if (entry.isNew && !entry.active && !wasWhole && entry.after) this.commit();
  };

  readonly commit = (): void => {
    const { entry } = this;
    const row = entry?.finish();
    if (row) this.change({ rows: replaceAt(entry!.scored.sheet.rows, entry!.index, row) });
    this.#host.redraw();
  };

  readonly remove = (): void => {
    const { scored, index } = this.entry!;
    this.change({ rows: scored.sheet.rows.filter((_, other) => other !== index) });
  };

  readonly cancel = (): void =>
    this.edit(() => {
      this.#entry = this.offered = undefined;
    });

  readonly undo = (): void => this.#changing(() => this.store.undo());

  change(changes: Partial<Sheet>): void {
    this.#changing(() => this.store.change(changes));
  }

  #open(index: number, row: Row): void {
    this.#entry = new Entry(this.store.scored, index, row);
    this.#host.redraw();
  }

  #changing(change: () => void): void {
    const before = this.store.scored;
    change();
    this.cancel();
    this.#host.onChange(before);
  }
}

import * as v from 'valibot';
import { Kept } from '../../../connect/local/kept.js';
import type { StorageArea } from '../../../connect/local/storage-area.js';
import { scoreSheet, sheetSchema, type Scored, type Sheet } from './sheet.js';

const UNDOS_KEPT = 10;

interface Stored {
  version: 1;
  sheet: Sheet;
  /** The sheet before each of the last changes, the latest last. */
  earlier: Sheet[];
}

const stored = v.object({ version: v.literal(1), sheet: sheetSchema, earlier: v.array(sheetSchema) });

function read(json: unknown): Stored {
  const value = v.parse(stored, json);
  scoreSheet(value.sheet);
  return value;
}

/** The sheet on a pad. Each change is stored and can be undone, a new game too. */
export class SheetStore {
  readonly #kept: Kept<Stored>;
  readonly #blank: Sheet;
  readonly #isFixed: boolean;
  #scored?: Scored;

  /** With `isFixed`, a stored sheet with another id is of another match, and gives way. */
  constructor(storage: StorageArea | undefined, key: string, blank: Sheet, isFixed = false) {
    this.#kept = new Kept(storage, `pipworks-pad:${key}`, read);
    this.#blank = blank;
    this.#isFixed = isFixed;
  }

  get trouble(): Kept<Stored>['trouble'] {
    return this.#kept.trouble;
  }

  get scored(): Scored {
    const { sheet } = this.#stored;
    if (this.#scored?.sheet !== sheet) this.#scored = scoreSheet(sheet);
    return this.#scored;
  }

  get canUndo(): boolean {
    const { sheet, earlier } = this.#stored;
    return earlier.length + sheet.rows.length > 0;
  }

  change(changes: Partial<Sheet>): void {
    const { sheet, earlier } = this.#stored;
    this.#kept.write({
      version: 1,
      sheet: { ...sheet, ...changes },
      earlier: [...earlier, sheet].slice(-UNDOS_KEPT),
    });
  }

  /** Past the changes that are kept, it goes on row by row. */
  undo(): void {
    const { sheet, earlier } = this.#stored;
    const before = earlier.at(-1) ?? { ...sheet, rows: sheet.rows.slice(0, -1) };
    this.#kept.write({ version: 1, sheet: before, earlier: earlier.slice(0, -1) });
  }

  get #stored(): Stored {
    const { value } = this.#kept;
    const isOurs = value && (!this.#isFixed || value.sheet.id === this.#blank.id);
    return isOurs ? value : { version: 1, sheet: this.#blank, earlier: [] };
  }
}

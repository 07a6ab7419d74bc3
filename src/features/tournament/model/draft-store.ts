import * as v from 'valibot';
import { Kept } from '../../../connect/local/kept.js';
import { browserStorage } from '../../../connect/local/storage-area.js';
import { isRecord } from '../../../engine/data.js';
import type { EntrantList } from '../../../tournament/entrant-list.js';
import { rulesetOf } from '../../scorepad/model/games.js';
import { listOf, type Draft } from './draft.js';

const values = v.custom<Record<string, unknown>>(isRecord);

const stored = v.object({
  /** The page's attributes when it was typed. */
  under: v.string(),
  name: v.string(),
  list: v.string(),
  game: v.object({ ruleset: v.string(), options: values }),
  figures: values,
});

type Stored = v.InferOutput<typeof stored>;

function read(json: unknown): Stored {
  const draft = v.parse(stored, json);
  rulesetOf(draft.game);
  return draft;
}

/** The form for a new evening. It stays as it was left. */
export class DraftStore {
  readonly #kept: Kept<Stored>;
  readonly #given: Draft;
  readonly #under: string;
  #read?: { key: string; list: EntrantList };

  /** `given` is what the tag's attributes ask for. */
  constructor(name: string, given: Draft) {
    this.#kept = new Kept(browserStorage, `pipworks-club-form:${name}`, read);
    this.#given = given;
    this.#under = JSON.stringify(given);
  }

  /** If the page has changed its attributes since, only the list is kept. */
  get draft(): Draft {
    const { value } = this.#kept;
    return value?.under === this.#under ? value : { ...this.#given, list: value?.list ?? '' };
  }

  get list(): EntrantList {
    const { draft } = this;
    const key = JSON.stringify({ ...draft, name: '' });
    if (this.#read?.key !== key) this.#read = { key, list: listOf(draft) };
    return this.#read.list;
  }

  change(changes: Partial<Draft>): void {
    this.#kept.write({ ...this.draft, ...changes, under: this.#under });
  }
}

/** What the plugin's PHP hands its editor. `scripts/release/declarations.mjs` makes it from the tags' options. */

export interface Choice {
  value: string;
  label: string;
}

export interface Field {
  /** The attribute. */
  name: string;
  label: string;
  help: string;
  type: 'boolean' | 'choice' | 'list' | 'integer' | 'numbers' | 'text' | 'lines';
  choices?: Choice[];
  /** A list that may not be empty. */
  needsOne?: boolean;
  min?: number;
  max?: number;
  /** What holds if it is left alone: a value, or a few words. */
  usual: string;
}

export interface Group {
  title: string;
  fields: Field[];
  /** It is shown only while the block's `game` is this. */
  for?: string;
}

export interface DeclaredTag {
  tag: string;
  title: string;
  isTable?: boolean;
  groups: Group[];
}

/** Attributes as text. One that is left as usual is missing. */
export type Options = Record<string, string>;

export const { tags: TAGS, loader: LOADER } = (
  window as unknown as { pipworksBlock: { tags: DeclaredTag[]; loader: string } }
).pipworksBlock;

export const declarationOf = (tag: string): DeclaredTag => TAGS.find((each) => each.tag === tag) ?? TAGS[0];

export function groupsOf(tag: string, { game = TAGS[0].tag }: Options): Group[] {
  return declarationOf(tag).groups.filter((group) => group.fields.length && (group.for ?? game) === game);
}

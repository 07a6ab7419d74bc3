export type Fields = Record<string, unknown>;

/** A short way to write one type of move: what follows its verb. */
export interface Form {
  /** For a refusal. It is put between quotes. */
  example: string;
  note?: string;
  /** Whether its commas are its own. */
  isList?: boolean;
  write(move: Fields): string;
  /** `text` is in lower case. */
  read(text: string): Fields | undefined;
}

/** Messages may be reworded from one release to the next. A `code` stays as it is. */
export type ErrorCode =
  | IllegalMoveError['code']
  | SetupError['code']
  | SaveError['code']
  | 'bad-argument'
  | 'bad-bot'
  | 'bad-definition';

/** Thrown by `game.play` for a move that the rules do not allow now. The game is unchanged. */
export class IllegalMoveError extends Error {
  override name = 'IllegalMoveError';
  readonly code = 'illegal-move';
}

/** An option, seat list, seed or script that cannot be used. */
export class SetupError extends Error {
  override name = 'SetupError';
  /** @internal What is wrong, for a form, where the attribute and its value are already in sight. */
  readonly reason: string;

  /** @internal A game made with the kit may bring a copy of this class of its own. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return (error as Error | undefined)?.name === 'SetupError';
  }

  constructor(
    message: string,
    /** The attribute to correct. */
    readonly attribute: string,
    readonly code: 'bad-value' | 'ambiguous' | 'conflict' | 'unknown-option' = 'bad-value',
    reason = message,
  ) {
    super(message);
    this.reason = reason;
  }
}

/** A saved game that cannot be opened. */
export class SaveError extends Error {
  override name = 'SaveError';

  constructor(
    reason: string,
    readonly code: 'damaged-save' | 'newer-save' | 'other-game' = 'damaged-save',
    options?: { cause?: unknown },
  ) {
    super(`Cannot open the saved game: ${reason.replace(/\.$/, '')}.`, options);
  }
}

/** A function that has a seat threw, hung or chose a move that is not legal. */
export class BotError extends Error {
  override name = 'BotError';
  readonly code = 'bad-bot';
}

/** For a call that no program should make. */
export function badArgument(Kind: TypeErrorConstructor | RangeErrorConstructor, message: string): Error {
  return Object.assign(new Kind(message), { code: 'bad-argument' });
}

const LONGEST_QUOTE = 80;

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Any value as short text for a message. Never throws, whatever it is given. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = typeof value;
  }
  return shorten(text);
}

/** The one shape of every refusal: the attribute, its value, and what is allowed. */
export function refuse(attribute: string, value: unknown, reason: string, code?: SetupError['code']): never {
  const written = typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
  const name = shorten(attribute);
  throw new SetupError(`Cannot use ${name}=${quote(written)}: ${reason}.`, name, code, `${reason}.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `a, b or c`, for messages. */
export function either(items: readonly unknown[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${String(items.at(-1))}`;
}

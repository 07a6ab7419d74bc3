import type { diceCards } from './en/dice-cards.js';
import type { dice } from './en/dice.js';
import type { review } from './en/review.js';
import type { settings } from './en/settings.js';
import type { table } from './en/table.js';

/**
 * Text with `{placeholders}`, or its forms: `you` when it is about the person reading, and the
 * language's plural forms, chosen by `{n}`.
 */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule | 'you', string>>);

type English = typeof table & typeof settings & typeof review & typeof dice & typeof diceCards;

export type MessageKey = keyof English;

/** A language. English fills in whatever it leaves out. */
export type Messages = Partial<Record<MessageKey, Message>>;

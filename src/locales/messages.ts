import type { article } from './en/article.js';
import type { diceCards } from '../games/dice-cards/words/en.js';
import type { dice } from './en/dice.js';
import type { dominoQq } from '../games/domino-qq/words/en.js';
import type { dominoes } from '../games/dominoes/words/en.js';
import type { fortyTwo } from '../games/forty-two/words/en.js';
import type { shutTheBox } from '../games/shut-the-box/words/en.js';
import type { tiles } from './en/tiles.js';
import type { cloth } from './en/cloth.js';
import type { laying } from './en/laying.js';
import type { mexicanTrain } from '../games/mexican-train/words/en.js';
import type { chickenFoot } from '../games/chicken-foot/words/en.js';
import type { trains } from './en/trains.js';
import type { trainsGuide } from './en/trains-guide.js';
import type { panels } from './en/panels.js';
import type { diceCardsGuide } from '../games/dice-cards/words/en-guide.js';
import type { shutTheBoxGuide } from '../games/shut-the-box/words/en-guide.js';
import type { dominoesGuide } from '../games/dominoes/words/en-guide.js';
import type { dominoQqGuide } from '../games/domino-qq/words/en-guide.js';
import type { fortyTwoGuide } from '../games/forty-two/words/en-guide.js';
import type { lab } from './en/lab.js';
import type { review } from './en/review.js';
import type { rooms } from './en/rooms.js';
import type { settings } from './en/settings.js';
import type { table } from './en/table.js';

/**
 * Text with `{placeholders}`, or its forms: `you` when it is about the person reading, and the
 * language's plural forms, chosen by `{n}`.
 */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule | 'you', string>>);

export type MessageKey =
  | keyof typeof table
  | keyof typeof settings
  | keyof typeof review
  | keyof typeof article
  | keyof typeof rooms
  | keyof typeof dice
  | keyof typeof diceCards
  | keyof typeof shutTheBox
  | keyof typeof tiles
  | keyof typeof laying
  | keyof typeof cloth
  | keyof typeof trains
  | keyof typeof mexicanTrain
  | keyof typeof chickenFoot
  | keyof typeof trainsGuide
  | keyof typeof dominoes
  | keyof typeof dominoQq
  | keyof typeof fortyTwo
  | keyof typeof panels
  | keyof typeof diceCardsGuide
  | keyof typeof shutTheBoxGuide
  | keyof typeof dominoesGuide
  | keyof typeof dominoQqGuide
  | keyof typeof fortyTwoGuide
  | keyof typeof lab
  /** A game made with the kit: its own messages, as in `pig:hold`, and its labels in Settings. */
  | `${string}:${string}`
  | `${'option' | 'value'}.${string}`;

/** Keys that no table says any more. A host's language may still have them. */
type RetiredKey =
  `${'end' | 'on'}.${'left' | 'right' | 'up' | 'down'}` | 'result.round' | 'result.total' | 'hand.column';

/** A language. English fills in whatever it leaves out. */
export type Messages = Partial<Record<MessageKey | RetiredKey, Message>>;

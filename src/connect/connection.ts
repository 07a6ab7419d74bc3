import type { SaveError, SetupError } from '../engine/errors.js';
import type { Seat } from '../engine/seats.js';
import type { Options, View } from '../engine/view.js';
import type { Answers, HostRequest, Reply, Update } from '../host/protocol/game.js';
import type { Preferences } from './preferences.js';

/** What a "beat my score" link asks for. */
export interface Challenge {
  seed: string;
  beat?: number;
  /** As attributes. */
  rules: Record<string, string>;
  /** Set in the address of a player who has gone on to another game, so that a reload resumes that. */
  isPlayed?: true;
}

/** Why something was refused. A `save` is one that cannot be opened. */
export interface Problem {
  kind: 'attribute' | 'save' | 'bot';
  code: (SetupError | SaveError)['code'] | 'bad-bot' | 'bad-definition';
  message: string;
  attribute?: string;
}

export type NoticeCode = 'load' | 'storage' | 'elsewhere';

export interface TableUpdate<V extends View> extends Update<V> {
  /** Whether the device has to be handed to the seat on turn before its hand is shown. */
  awaitingHandover: boolean;
  /** Set in a replay or a puzzle, which has no result and no next game. */
  isStudy?: true;
}

/** What a table is told. */
export type TableMessage<V extends View> =
  /** It `isBehind` while later ones wait their turn to be shown. */
  | { type: 'update'; update: TableUpdate<V>; isBehind?: boolean }
  /** What stops play until it is put right; nothing once it is. The game is kept meanwhile. */
  | { type: 'hold'; problem?: Problem }
  /** Something that the page should hear of. With `isNotice`, play goes on and the player is only told. */
  | { type: 'error'; problem: Problem; isNotice?: boolean }
  | { type: 'notice'; code: NoticeCode }
  | { type: 'preferences'; preferences: Preferences };

export type Outcome = Pick<View, 'scores' | 'winners' | 'roundScores'>;

/** The first game of each day that a daily table was played on, oldest first. */
export interface DailyRecord {
  /** One that `followsOn` keeps the run going, though its date is not the next. */
  days: { day: string; score: number; won: boolean; followsOn?: boolean }[];
  /** How the last of them went. */
  latest: Outcome;
  /** Whether it is in storage. */
  isKept: boolean;
}

/** Other seats or rules for the next game. */
export interface NewSetup {
  options: Options;
  seats?: Seat[];
}

/** What a table may ask. */
export type TableRequest<V extends View> =
  | HostRequest<V>
  /** The seat on turn has the device. */
  | { type: 'reveal'; version: number }
  | { type: 'rematch'; setup?: NewSetup }
  | { type: 'replay' }
  | { type: 'prefer'; preferences: Preferences };

export type Send<V extends View> = <Type extends TableRequest<V>['type']>(
  request: TableRequest<V> & { type: Type },
  /** Says that the reply is no longer wanted. */
  signal?: AbortSignal,
) => Promise<Reply<Type extends keyof Answers<V> ? Answers<V>[Type] : unknown>>;

/** All that a table has of its game. Messages and requests are plain JSON, and arrive in the order in which they were sent. */
export interface Connection<V extends View> {
  subscribe(listener: (message: TableMessage<V>) => void): () => void;
  readonly send: Send<V>;
}

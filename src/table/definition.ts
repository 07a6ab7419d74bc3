import type { CSSResultGroup } from 'lit';
import type { GameInfo } from '../engine/game-info.js';
import type { OptionSpecs } from '../engine/options.js';
import type { Seat } from '../engine/seats.js';
import type { View } from '../engine/view.js';
import type { GameRecord } from '../host/protocol/game.js';
import type { Languages, Messages } from '../locales/messages.js';
import type { Narrator } from './access/narrator.js';
import type { Sound } from './motion/sound.js';
import type { Guide } from './panels/guide.js';
import type { Scene } from './state/scene.js';

/** The parts of a table's definition that the shared table takes as they are. */
export interface TableTraits<V extends View> {
  /** The sets of the kit that the board draws with, such as `withTiles`. */
  uses?: readonly PieceSet[];
  /** Fetches the words and styles that no move needs. */
  loadGuide?(): Promise<{ guide: Partial<Guide<V>> }>;
  /** The game's own English. */
  messages?: Messages;
  /** Its translations. Each is fetched when a table is to speak it. */
  languages?: Languages;
  /** The game's own display options, beside those that every table has. They never restart a game. */
  displaySpecs?: OptionSpecs;
  /** Whether the next seat is on the right. */
  isAnticlockwise?(options: V['options'], displayOptions: Scene['displayOptions']): boolean;
  /** Whether a deal is called a round, though hands are hidden. */
  saysRound?: boolean;
  /** By type of move. */
  sounds?: Readonly<Record<string, Sound | undefined>>;
}

/** Parts that several tables share. A table's own come after them. */
export interface PieceSet extends Pick<TableTraits<View>, 'messages' | 'displaySpecs' | 'loadGuide'> {
  element?: CustomElementConstructor & { tag: string };
  styles?: CSSResultGroup;
}

/** Writes a finished game as a tag for another page. */
export type AsHtml = <V extends View>(
  state: { definition: Definition<V>; view: V; seats: Seat[]; near: number },
  table: Element,
  record: GameRecord<V>,
  step?: number,
) => string;

/** What the shared table needs to know about one game. It has neither the rules nor the bots. */
export interface Definition<V extends View> extends TableTraits<V> {
  info: GameInfo<V>;
  narrator: Narrator<V>;
  loadAsHtml(): Promise<{ asHtml: AsHtml }>;
  howToPlay?: Guide<V>['howToPlay'];
}

/** A game of dice ends with its result alone. With hidden hands, the last deal has yet to be explained. */
export function mayHaveSum<V extends View>(info: GameInfo<V>, view: V): boolean {
  return view.phase !== 'over' || !!info.hasHiddenHands;
}

/** What the table calls one deal. */
export function dealWord<V extends View>({
  info,
  saysRound,
}: Pick<Definition<V>, 'info' | 'saysRound'>): 'hand' | 'round' {
  return info.hasHiddenHands && !saysRound ? 'hand' : 'round';
}

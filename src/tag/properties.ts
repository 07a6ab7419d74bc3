import type { LitElement } from 'lit';
import type { SavedGame } from '../engine/game.js';
import type { View } from '../engine/view.js';
import type { CrossDocumentElement } from '../page/cross-document-element.js';
import type { GameEventMap } from './events.js';
import type { GameTable } from './game-table.js';

export type GameTag = {
  [T in keyof HTMLElementTagNameMap]: HTMLElementTagNameMap[T] extends Pick<
    GameTable<never>,
    'newGame' | 'load'
  >
    ? T
    : never;
}[keyof HTMLElementTagNameMap];

/** Every public tag of the package. */
export type Tag = {
  [T in keyof HTMLElementTagNameMap]: HTMLElementTagNameMap[T] extends CrossDocumentElement ? T : never;
}[keyof HTMLElementTagNameMap];

/** The events of a tag, with its own game's moves and options. */
export type TagEvents<T extends Tag> = GameEventMap<
  HTMLElementTagNameMap[T] extends { save(): SavedGame<infer V extends View> | undefined } ? V : View
>;

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

type Own<T extends Tag> = Omit<
  HTMLElementTagNameMap[T],
  keyof LitElement | 'newGame' | 'save' | 'load' | (T extends GameTag ? 'game' : never)
>;

/** What a framework may set on a tag: each property, under its own name or its attribute's. */
export type TagProperties<T extends Tag> = { [Name in keyof Own<T> as Name | Kebab<Name>]?: Own<T>[Name] };

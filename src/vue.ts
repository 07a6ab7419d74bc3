/** `pipworks/vue`: registers every tag, and types them and their events for Vue's templates. */
import type { HTMLAttributes } from 'vue';
import type { Tag, TagProperties } from './elements/properties.js';
import type { GameEventMap } from './elements/events.js';
import './index.js';

type Pascal<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name & string>;

type Listeners = {
  [Type in keyof GameEventMap as `on${Pascal<Type>}`]?: (event: GameEventMap[Type]) => void;
};

type Tags = { [T in Tag]: new () => { $props: HTMLAttributes & TagProperties<T> & Listeners } };

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}

/** `pipworks/vue`: registers every tag, and types them and their events for Vue's templates. */
import type { HTMLAttributes } from 'vue';
import type { Tag, TagEvents, TagProperties } from './tag/properties.js';
import './index.js';

type Pascal<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name & string>;

type Listeners<Events> = {
  [Type in keyof Events as `on${Pascal<Type>}`]?: (event: Events[Type]) => void;
};

type Tags = { [T in Tag]: new () => { $props: HTMLAttributes & TagProperties<T> & Listeners<TagEvents<T>> } };

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}

/** `pipworks/react`: registers every tag, and types them and their events for React 19's JSX. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Tag, TagProperties } from './elements/properties.js';
import type { GameEventMap } from './elements/events.js';
import './index.js';

type Listeners = { [Type in keyof GameEventMap as `on${Type}`]?: (event: GameEventMap[Type]) => void };

type Tags = {
  [T in Tag]: DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[T]>, HTMLElementTagNameMap[T]> &
    TagProperties<T> &
    Listeners;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace.
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}

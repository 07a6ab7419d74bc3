/** `pipworks/react`: registers every tag, and types them and their events for React 19's JSX. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Tag, TagEvents, TagProperties } from './tag/properties.js';
import './index.js';

type Listeners<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

type Tags = {
  [T in Tag]: DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[T]>, HTMLElementTagNameMap[T]> &
    TagProperties<T> &
    Listeners<TagEvents<T>>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace.
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}

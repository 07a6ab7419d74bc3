import type { ReactElement } from 'react';
import { declarationOf, LOADER, type Options } from './declarations.js';
import { h, wp } from './wp.js';

/** An author's preview joins no room, and leaves no game in their browser. */
const NOT_IN_A_PREVIEW = ['server', 'room', 'club', 'storage-key'];

/** The editor may draw its blocks in a frame, whose tags have to be defined there. */
function loadInto(page: Document): void {
  if (![...page.scripts].some(({ src }) => src === LOADER))
    page.head.append(Object.assign(page.createElement('script'), { src: LOADER }));
}

/** The tag is made anew for each change, as a score pad and a tournament take their rules only as they start. */
export function Preview(props: { tag: string; options: Options; isSelected: boolean }): ReactElement {
  const { tag, isTable, groups } = declarationOf(props.tag);
  const box = wp.element.useRef<HTMLDivElement>(null);
  const names = groups.flatMap(({ fields }) => fields.map(({ name }) => name));
  const shown = Object.entries(props.options).filter(
    ([name]) => names.includes(name) && !NOT_IN_A_PREVIEW.includes(name),
  );

  wp.element.useEffect(() => {
    const page = box.current!.ownerDocument;
    loadInto(page);
    const element = page.createElement(tag);
    for (const [name, value] of shown) element.setAttribute(name, value);
    // It shows what a first visitor sees, and not the club that this browser keeps.
    if (!isTable && names.includes('storage-key')) element.setAttribute('storage-key', 'block-preview');
    box.current!.replaceChildren(element);
  }, [tag, JSON.stringify(shown)]);

  // The first click picks the block. A game can then be tried.
  wp.element.useEffect(() => {
    box.current!.inert = !(isTable && props.isSelected);
  });
  return h('div', { ref: box, style: { minHeight: '3em' } });
}

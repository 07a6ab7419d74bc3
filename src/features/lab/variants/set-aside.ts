import { html, nothing } from 'lit';
import type { Say } from '../../../locales/speaker.js';
import { button } from '../../../table/view/parts/controls.js';
import { nameVariant, resolveVariant } from './resolved-variant.js';
import { isSameVariant, isUsable, type Variant } from './variant.js';
import type { GameWords } from '../game-words.js';
import type { Workspace } from './workspace.js';

/** The variants that have made way for others, each as a button that brings it back. */
export function renderSetAside(
  say: Say,
  words: GameWords,
  { variants, aside }: Workspace,
  bringBack: (variant: Variant) => void,
): unknown {
  const all = [...variants, ...aside.map(({ variant }) => variant).filter(isUsable)];
  const offered = all.filter(
    (variant, index) =>
      index >= variants.length && all.findIndex((each) => isSameVariant(each, variant)) === index,
  );
  if (!offered.length) return nothing;
  const label = (variant: Variant): unknown => {
    const own = words.sayFor(say, variant.tag);
    return html`<bdi>${nameVariant(own, variant)}</bdi>
      <small>${resolveVariant(own, variant)?.rules}</small>`;
  };
  return html`<div class="aside" role="group" aria-labelledby="aside">
    <p id="aside" class="soft">${say('lab.aside')}</p>
    <div>
      ${offered.map((variant) => button(label(variant), () => bringBack(variant), { name: 'bring-back' }))}
    </div>
  </div>`;
}

import { replaceAt } from '../../engine/data.js';
import { isSameVariant, usual, type Variant } from './variant.js';

/** The lab's forms. Nothing here drops a variant: one that makes way for another is set aside. */
export interface Work {
  /** One, or two that are being compared. */
  variants: Variant[];
  editing: number;
  /** The latest first. */
  aside: SetAside[];
}

interface SetAside {
  variant: Variant;
  /** The form that was turned from it to another game, and has it back on turning to its game again. */
  form?: number;
}

export function freshWork(tag: string): Work {
  return { variants: [usual(tag)], editing: 0, aside: [] };
}

function withAside(aside: SetAside[], variant: Variant, form?: number): SetAside[] {
  if (isSameVariant(variant, usual(variant.tag))) return aside;
  const others = aside.filter((each) => each.form !== form || !isSameVariant(each.variant, variant));
  return [{ variant, form }, ...others];
}

export function edit(work: Work, changes: Partial<Variant>): Work {
  const { variants, editing } = work;
  return { ...work, variants: replaceAt(variants, editing, { ...variants[editing], ...changes }) };
}

/** Puts `variant` in the form, in place of the one that is there. */
export function takeUp(work: Work, variant: Variant, form?: number): Work {
  const { variants, editing } = work;
  if (isSameVariant(variant, variants[editing])) return work;
  const aside = work.aside.filter((each) => !isSameVariant(each.variant, variant));
  return {
    variants: replaceAt(variants, editing, variant),
    editing,
    aside: withAside(aside, variants[editing], form),
  };
}

export function turnTo(work: Work, tag: string): Work {
  const { variants, editing, aside } = work;
  if (variants[editing].tag === tag) return work;
  const left = aside.find(({ variant, form }) => variant.tag === tag && form === editing);
  return takeUp(work, left?.variant ?? usual(tag), editing);
}

export function compare(work: Work): Work {
  return { ...work, variants: [work.variants[0], work.variants[0]], editing: 1 };
}

export function keepOnlyEdited({ variants, editing, aside }: Work): Work {
  const [kept, other] = [variants[editing], variants[1 - editing]];
  const renumbered = aside.map(({ variant, form }) => ({ variant, form: form === editing ? 0 : undefined }));
  return {
    variants: [kept],
    editing: 0,
    aside: isSameVariant(kept, other) ? renumbered : withAside(renumbered, other),
  };
}

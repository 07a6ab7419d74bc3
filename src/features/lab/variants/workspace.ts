import { replaceAt } from '../../../engine/data.js';
import { isSameVariant, defaultVariant, type Variant } from './variant.js';

/** The lab's forms. Nothing here drops a variant: one that makes way for another is set aside. */
export interface Workspace {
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

export function newWorkspace(tag: string): Workspace {
  return { variants: [defaultVariant(tag)], editing: 0, aside: [] };
}

function withAside(aside: SetAside[], variant: Variant, form?: number): SetAside[] {
  if (isSameVariant(variant, defaultVariant(variant.tag))) return aside;
  const others = aside.filter((each) => each.form !== form || !isSameVariant(each.variant, variant));
  return [{ variant, form }, ...others];
}

export function edit(workspace: Workspace, changes: Partial<Variant>): Workspace {
  const { variants, editing } = workspace;
  return { ...workspace, variants: replaceAt(variants, editing, { ...variants[editing], ...changes }) };
}

/** Puts `variant` in the form, in place of the one that is there. */
export function openVariant(workspace: Workspace, variant: Variant, form?: number): Workspace {
  const { variants, editing } = workspace;
  if (isSameVariant(variant, variants[editing])) return workspace;
  const aside = workspace.aside.filter((each) => !isSameVariant(each.variant, variant));
  return {
    variants: replaceAt(variants, editing, variant),
    editing,
    aside: withAside(aside, variants[editing], form),
  };
}

export function switchGame(workspace: Workspace, tag: string): Workspace {
  const { variants, editing, aside } = workspace;
  if (variants[editing].tag === tag) return workspace;
  const left = aside.find(({ variant, form }) => variant.tag === tag && form === editing);
  return openVariant(workspace, left?.variant ?? defaultVariant(tag), editing);
}

export function compare(workspace: Workspace): Workspace {
  return { ...workspace, variants: [workspace.variants[0], workspace.variants[0]], editing: 1 };
}

export function keepOnlyEdited({ variants, editing, aside }: Workspace): Workspace {
  const [kept, other] = [variants[editing], variants[1 - editing]];
  const renumbered = aside.map(({ variant, form }) => ({ variant, form: form === editing ? 0 : undefined }));
  return {
    variants: [kept],
    editing: 0,
    aside: isSameVariant(kept, other) ? renumbered : withAside(renumbered, other),
  };
}

import type { ReactElement } from 'react';
import type { Field } from './declarations.js';
import { h, wp } from './wp.js';

const { CheckboxControl, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

/** `undefined` puts the option back as usual. */
type OnChange = (value: string | undefined) => void;

const SWITCH = [
  { value: 'true', label: 'On' },
  { value: 'false', label: 'Off' },
];

function choose(
  { label, help, usual, choices = SWITCH }: Field,
  value: string,
  onChange: OnChange,
): ReactElement {
  const named = choices.find((choice) => choice.value === usual)?.label ?? usual;
  const options = [{ value: '', label: named ? `As usual (${named})` : 'As usual' }, ...choices];
  return h(SelectControl, {
    label,
    help,
    value,
    options,
    onChange: (to: string) => onChange(to || undefined),
  });
}

/** A list with nothing in it is the tag's `none`. */
function tick(
  { label, help, usual, choices, needsOne }: Field,
  value: string,
  onChange: OnChange,
): ReactElement {
  const chosen = (value || usual).split(' ');
  const boxes = choices!.map((choice) => {
    const toggle = (isOn: boolean): void => {
      const kept = choices!.filter((each) => (each === choice ? isOn : chosen.includes(each.value)));
      if (!kept.length && needsOne) return;
      onChange(kept.map((each) => each.value).join(' ') || 'none');
    };
    return h(CheckboxControl, {
      label: choice.label,
      checked: chosen.includes(choice.value),
      onChange: toggle,
    });
  });
  return h(
    'fieldset',
    { style: { marginBottom: 24 } },
    h('legend', null, h('b', null, label)),
    h('p', null, help),
    ...boxes,
  );
}

export function controlFor(field: Field, value = '', onChange: OnChange): ReactElement {
  const { type, label, help, usual, min, max } = field;
  if (type === 'list') return tick(field, value, onChange);
  if (type === 'boolean' && usual === 'false') {
    const toggle = (isOn: boolean): void => onChange(isOn ? 'true' : undefined);
    return h(ToggleControl, { label, help, checked: value === 'true', onChange: toggle });
  }
  // A switch that the variant sets has three ways to stand.
  if (type === 'boolean' || type === 'choice') return choose(field, value, onChange);
  const props = {
    label,
    help,
    value,
    placeholder: usual,
    onChange: (to: string) => onChange(to || undefined),
  };
  if (type === 'lines') return h(TextareaControl, props);
  return h(TextControl, type === 'integer' ? { ...props, type: 'number', min, max } : props);
}

import type { Form } from '../../engine/notation.js';

/** For `{ type: 'roll' }`, and `roll 1 die`. */
export const rollForm: Form = {
  example: 'roll" or "roll 1 die',
  note: 'What the dice show comes from seed or script',
  write: ({ dice }) => (dice ? `${String(dice)} die` : ''),
  read: (text) =>
    /^(1|one)( ?die)?$/.test(text)
      ? { dice: 1 }
      : /^(([23]|two|three|the) dice)?$/.test(text)
        ? {}
        : undefined,
};

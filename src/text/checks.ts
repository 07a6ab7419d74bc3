import { refuse } from '../engine/errors.js';
import { ENTITY, QUOTES, repairs, tidy } from './typed.js';

/** The usual limit is more than the fullest table's `players` needs, even as JSON with every letter escaped. */
export function checkLength(attribute: string, text: string, most = 20_000): void {
  if (text.length > most) refuse(attribute, text, `it may have ${most} characters at most`);
}

/** HTML reads `a=”b c”` as the attributes `a` and `c”`, and gives `a` just `”b`. */
const NEVER_CLOSED = new RegExp(`^[${QUOTES}][^${QUOTES}]*$`);

export const ESCAPED_TWICE = 'it is HTML that has been escaped twice';

const CUT_SHORT =
  'its quote is never closed. Between curly quotes, an attribute ends at its first space, so type straight ones';

/** Refuses text that is not what its author wrote, but what HTML or a framework has left of it. */
export function checkIntact(attribute: string, text: string): void {
  if (text.includes('[object Object]')) {
    const mend = 'load pipworks first, set the property (in Vue, with .prop), or give JSON text';
    refuse(attribute, text, `an object was written into the attribute; ${mend}`);
  }
  if (/^(undefined|null)$/.test(text)) refuse(attribute, text, 'a template has written a missing value');
  if (/^\s*[[{]\s*$/.test(text))
    refuse(attribute, text, 'it ends at the first quote inside it, so put single quotes around JSON');
  if (!repairs.decodeEntities && ENTITY.test(text)) refuse(attribute, text, ESCAPED_TWICE);
  if (NEVER_CLOSED.test(tidy(text))) refuse(attribute, text, CUT_SHORT);
}

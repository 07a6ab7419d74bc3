import JSON5 from 'json5';
import { DOUBLE_QUOTES, QUOTES, tidy } from '../typed.js';

/** Quotes around the whole, a Markdown fence, or a script's semicolon. */
const WRAPPED = new RegExp(`^[${QUOTES}]{0,3}(?:json)?\\s*([[{].*[}\\]])\\s*[${QUOTES}]{0,3}[;/]?$`, 's');

/** Only a quote beside JSON's punctuation opens or closes a string, so `‘O’Brien’` keeps its apostrophe. */
const DELIMITER = new RegExp(`([[{,:]\\s*)([${QUOTES}])|([${QUOTES}])(?=\\s*[,:}\\]])`, 'g');

function straightened(text: string): string {
  return text
    .replace(/(?<=«) | (?=»)/g, '')
    .replace(/(?<!\p{sc=Han})[，：]/gu, (sign) => sign.normalize('NFKC'))
    .replace(DELIMITER, (_, before = '', opening, closing) =>
      DOUBLE_QUOTES.includes(opening ?? closing) ? `${before}"` : `${before}'`,
    );
}

/**
 * Reads JSON as JavaScript has it, in any typography. JSON5 is a grammar and makes no guesses, so what was cut short is
 * never completed.
 *
 * @throws SyntaxError
 */
export function parseLooseJson(text: string): unknown {
  const bare = tidy(text).replace(WRAPPED, '$1');
  // PHP puts a backslash before every quote.
  const unescaped = /^[[{\s]*\\["']/.test(bare) ? bare.replace(/\\(.)/g, '$1') : bare;
  try {
    return JSON5.parse(unescaped);
  } catch {
    return JSON5.parse(straightened(unescaped));
  }
}

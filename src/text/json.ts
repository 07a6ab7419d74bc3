import { DOUBLE_QUOTES, QUOTES, SINGLE_QUOTES, tidy } from './typed.js';

/**
 * A string ends at the first quote of its kind that JSON's punctuation follows, so `'O’Brien'` is one. One that is never
 * closed takes the rest, which is then not searched again from each quote in it.
 */
const string = (quotes: string): string => `[${quotes}]((?:\\\\?.)*?)(?:[${quotes}](?=\\s*[,:}\\]，：])|$)`;

const TO_MEND = new RegExp(
  `${string(DOUBLE_QUOTES)}|${string(SINGLE_QUOTES)}|\\b([a-z]\\w*)(?=\\s*:)|,(?=\\s*[}\\]])|[，：]`,
  'gis',
);

/** Quotes around the whole, a Markdown fence, or a script's semicolon. */
const WRAPPED = new RegExp(`^[${QUOTES}]{0,3}(?:json)?\\s*([[{].*[}\\]])\\s*[${QUOTES}]{0,3}[;/]?$`, 's');

function mend(token: string, double?: string, single?: string, bareKey?: string, at = 0, all = ''): string {
  // Punctuation follows a string that is closed. What was cut short is never completed.
  if (at + token.length === all.length) return token;
  const text = double ?? single ?? bareKey;
  if (text === undefined) return token === ',' ? '' : token.normalize('NFKC');
  // An editor curls the quotes that JSON has escaped too.
  const escaped = text.replace(/\\(.)|"/g, (whole, sign = '"') =>
    DOUBLE_QUOTES.includes(sign) ? '\\"' : SINGLE_QUOTES.includes(sign) ? "'" : whole,
  );
  return `"${escaped}"`;
}

/**
 * Reads JSON, or what a word processor, a blog's editor or a JavaScript habit has made of it. Sound JSON is never
 * altered.
 *
 * @throws SyntaxError
 */
export function readJson(text: string): unknown {
  try {
    // Trimming also takes off a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    const bare = tidy(text)
      .replace(/(?<=«) | (?=»)/g, '')
      .replace(WRAPPED, '$1');
    // PHP puts a backslash before every quote.
    const unescaped = /^[[{\s]*\\["']/.test(bare) ? bare.replace(/\\(.)/g, '$1') : bare;
    return JSON.parse(unescaped.replace(TO_MEND, mend));
  }
}

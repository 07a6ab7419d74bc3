import { decodeXML } from 'entities';
import { ENTITY } from '../typed.js';

/** The names that editors use beyond XML's. The library's table of all of HTML's would add 13 kB. */
const SIGNS: Record<string, string> = { nbsp: ' ', ldquo: '“', rdquo: '”', lsquo: '‘', rsquo: '’' };

export function decodeEntities(text: string): string {
  // Text for which no tag would load this reads the same whether or not another has.
  if (!ENTITY.test(text)) return text;
  return decodeXML(text.replaceAll('&amp;', '&')).replace(/&(nbsp|[lr][sd]quo);/g, (_, name) => SIGNS[name]);
}

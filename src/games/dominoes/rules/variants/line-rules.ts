import { range } from 'pipworks/kit/rules';
import { endsAfter, lay, layWithSpinner, type Laid, type OpenEnds } from '../line.js';
import { fives, fivesAndThrees, headers, type EndScoring } from '../scoring/ends.js';

export const VARIANT_NAMES = [
  'block',
  'draw',
  'bergen',
  'muggins',
  'all-fives',
  'fives-and-threes',
  'puerto-rican',
  'dominican',
  'cuban',
  'jamaican',
] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** The part of a variant that a line has without any players. */
export interface LineRules {
  lay: typeof lay;
  /** Left out where the ends score nothing. */
  ends?: EndScoring;
}

export const PLAIN_LINE: LineRules = { lay };

export const LINE_RULES: Partial<Record<VariantName, LineRules>> = {
  bergen: { lay, ends: headers },
  muggins: { lay, ends: fives },
  'all-fives': { lay: layWithSpinner, ends: fives },
  'fives-and-threes': { lay, ends: fivesAndThrees },
};

export function lineRulesOf(options: { variant: VariantName }): LineRules {
  return LINE_RULES[options.variant] ?? PLAIN_LINE;
}

export function hasSpinner(options: { variant: VariantName }): boolean {
  return lineRulesOf(options).lay === layWithSpinner;
}

/** The ends as a tile would leave them. */
export function withTile(options: { variant: VariantName }, openEnds: OpenEnds, laid: Laid): OpenEnds {
  return endsAfter(openEnds, laid, lineRulesOf(options).lay);
}

/** Equal for plays after which the game would go on alike, whichever end is which. */
export function signatureAfter(options: { variant: VariantName }, openEnds: OpenEnds, laid: Laid): string {
  const { open, pips, weights } = withTile(options, openEnds, laid);
  const ends = range(open).map((end) => `${pips[end]}x${lineRulesOf(options).ends ? weights[end] : 1}`);
  return ends.sort().join();
}

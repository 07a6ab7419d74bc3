/**
 * What each trait of a move adds to its appeal for a sound player. `scripts/fit-domino-weights.mjs` fits them to the hard
 * bot's choices against itself. The traits overlap, so one weight means little without the rest.
 */
export const HEAD_TO_HEAD = {
  pips: 1.14,
  numbersKept: -0.92,
  double: -1.65,
  doubleByUnseen: 0.65,
  strandsDouble: -0.86,
  freesDouble: -0.17,
  answers: 0.03,
  endsHeld: 1.18,
  safeEnd: 2.39,
  replies: -0.58,
  nextKnocks: -2.2,
  endsOfNext: -0.92,
  stopped: -3.25,
  nextKnocksAndAnswer: -0.08,
  blockWhenLighter: 4.7,
  previousKnocks: 0,
  endsOfPrevious: 0,
  partnerKnocks: 0,
  leadingPartnerKnocks: 0,
  endsOfPartner: 0,
};

export type Weights = typeof HEAD_TO_HEAD;

/** It serves for three seats too. */
export const AMONG_FOUR: Weights = {
  pips: 0.46,
  numbersKept: 0.26,
  double: 0.23,
  doubleByUnseen: 0.38,
  strandsDouble: 0.13,
  freesDouble: 0,
  answers: 0.18,
  endsHeld: 0.19,
  safeEnd: 0.52,
  replies: -0.26,
  nextKnocks: 0.66,
  endsOfNext: -0.34,
  stopped: -0.44,
  nextKnocksAndAnswer: 0.34,
  blockWhenLighter: 0.21,
  previousKnocks: -0.18,
  endsOfPrevious: -0.16,
  partnerKnocks: 0.26,
  leadingPartnerKnocks: 0.15,
  endsOfPartner: 0.08,
};

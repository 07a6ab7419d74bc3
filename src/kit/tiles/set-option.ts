const SETS = { six: 6, nine: 9, twelve: 12, fifteen: 15, eighteen: 18 };

/** The option `set`, without its default. */
export const setOption = {
  type: 'choice',
  values: [6, 9, 12, 15, 18],
  aliases: Object.fromEntries(
    Object.entries(SETS).flatMap(([word, set]) =>
      [word, `double${word}`, `double${set}`].map((name) => [name, set]),
    ),
  ),
  description: 'The highest double. It may also be written like `double-nine`.',
} as const;

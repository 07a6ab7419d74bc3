/** Long names, made to fit. The middle goes first, as names that begin alike mostly end otherwise. */

function shorten(name: string, fits: (text: string) => boolean): string {
  const letters = [...name];
  let text = name;
  for (let kept = letters.length - 1; kept > 1 && !fits(text); kept--) {
    const tail = Math.ceil(kept / 3);
    text = `${letters
      .slice(0, kept - tail)
      .join('')
      .trim()}…${letters.slice(-tail).join('').trim()}`;
  }
  return text;
}

/** The name of `seat`, short enough. If another's would then read the same, it ends in the seat's number. */
export function shortName(names: readonly string[], seat: number, fits: (text: string) => boolean): string {
  if (fits(names[seat])) return names[seat];
  const text = shorten(names[seat], fits);
  const isShared = names.some((name, other) => other !== seat && shorten(name, fits) === text);
  return isShared ? shorten(`${names[seat]} ${seat + 1}`, fits) : text;
}

export function initialOf(name: string): string {
  return [...name][0].toUpperCase();
}

const LONGEST_IN_A_LINE = 12;

/** The players as the status and the log's line name them. */
export function briefly<Named extends { name: string }>(players: Named[]): Named[] {
  const names = players.map(({ name }) => name);
  const fits = (text: string): boolean => text.length <= LONGEST_IN_A_LINE;
  return players.map((player, seat) => ({ ...player, name: shortName(names, seat, fits) }));
}

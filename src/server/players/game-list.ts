import { PAGE, type GameSummary, type Lobby, type PlayedSeat } from '../../host/protocol/player.js';
import { isoOf } from '../clock.js';
import { playerIn, seatOf, type Seating, type Start } from '../room/entries.js';
import { RoomFailure } from '../room/failure.js';
import { progressOf } from '../room/progress.js';
import { RoomState } from '../room/room-state.js';
import { optionsOf } from '../room/seating.js';
import { withinTime } from '../room/time-limit.js';
import type { ServerContext } from '../rooms.js';
import type { Progress, Result } from '../stores/effects.js';
import type { GameFilter, SeatedGame } from '../stores/game-store.js';

/** A standing table has no code, so its players enter it by the id of their game. */
export const codeOf = (room: string, game: string): string => (room.includes('/') ? game : room);

function describeSeating({ ruleset, rules, seats }: Seating): Pick<Lobby, 'ruleset' | 'pace' | 'seats'> {
  const described = seats.map((occupant): PlayedSeat | null => {
    const player = playerIn(occupant);
    return player ? { name: player.name, face: player.face } : occupant;
  });
  return { ruleset, pace: rules.settings.pace ?? 'live', seats: described };
}

function progressIn({ playing, seating }: RoomState): Progress | undefined {
  return playing && withinTime(playing.ruleset, () => progressOf(playing, seating));
}

/**
 * A game over days stores this with each entry. A live game's moves store nothing more, so it is taken from its room, or else
 * replayed once and kept.
 */
async function findProgress(
  { store, rooms, clock }: ServerContext,
  game: SeatedGame,
): Promise<Progress | undefined> {
  if (game.progress && game.progressIndex === game.lastIndex) return JSON.parse(game.progress);
  const open = rooms.peek(game.room)?.state;
  if (open && open.length > game.lastIndex) return open.match?.id === game.id ? progressIn(open) : undefined;
  try {
    const state = await RoomState.read(await store.logs.readGame(game), clock);
    const progress = progressIn(state);
    // The list is right without it, on a full disk too.
    if (progress) store.games.keepProgress(game.id, state.length - 1, progress).catch(() => undefined);
    return progress;
  } catch (error) {
    // The room says why it is closed, to whoever opens it.
    if (!(error instanceof RoomFailure)) throw error;
    return undefined;
  }
}

/** Nothing for a game whose start is damaged. */
function startOf({ firstEntry }: SeatedGame): Start | undefined {
  try {
    const start: Start = JSON.parse(firstEntry);
    return start.seating.seats && start.seating.rules.settings && start;
  } catch {
    return undefined;
  }
}

export async function summaryOf(context: ServerContext, game: SeatedGame): Promise<GameSummary | undefined> {
  const { id, room, seat, startedAt, endedAt, changedAt } = game;
  const start = startOf(game);
  if (!start) return undefined;
  const summary: GameSummary = {
    id,
    code: codeOf(room, id),
    ...(describeSeating(start.seating) as Pick<GameSummary, 'ruleset' | 'pace' | 'seats'>),
    options: start.options,
    seat,
    startedAt: isoOf(startedAt),
    yourTurn: false,
    scores: start.seating.seats.map(() => 0),
    winners: [],
  };
  if (endedAt !== null) {
    const { scores, winners, why }: Result = JSON.parse(game.result!);
    return { ...summary, endedAt: isoOf(endedAt), ended: why, scores, winners };
  }
  const progress = await findProgress(context, game);
  if (!progress) return summary;
  const { turn, isWaiting, scores, pieces, hands, patience } = progress;
  const dueAt = patience ? isoOf(changedAt + patience) : undefined;
  return { ...summary, yourTurn: isWaiting && turn === seat, scores, turn, dueAt, pieces, hand: hands[seat] };
}

export async function gamesOf(
  context: ServerContext,
  player: string,
  { limit = PAGE.usual, ...filter }: Partial<GameFilter>,
): Promise<GameSummary[]> {
  const summaries: (GameSummary | undefined)[] = [];
  for (const game of await context.store.games.of(player, { ...filter, limit }))
    summaries.push(await summaryOf(context, game));
  return summaries.filter((summary) => !!summary);
}

/** Standing tables are left out, as they keep no seat for somebody who is away. So is a lobby that cannot be read. */
export async function lobbiesOf({ store }: ServerContext, player: string): Promise<Lobby[]> {
  return (await store.players.lobbiesOf(player)).flatMap(({ room, holder, text }) => {
    try {
      const { seating } = JSON.parse(text) as { seating: Seating };
      const seat = seatOf(seating, holder);
      if (seat === null || room.includes('/')) return [];
      return [{ code: room, ...describeSeating(seating), options: optionsOf(seating), seat }];
    } catch {
      return [];
    }
  });
}

import { FIRST_RESULTS, isGameId, PAGE, type AnswerOf, type PlayerCall } from '../../host/protocol/player.js';
import type { Pusher } from '../push/pusher.js';
import { optionsOf } from '../room/seating.js';
import type { ServerContext } from '../rooms.js';
import type { AddressUsage } from '../sockets/admission-control.js';
import { findByCode } from '../sockets/join-room.js';
import type { Identity } from '../stores/player-store.js';
import type { Caller } from '../web/call-route.js';
import { Accounts, profileOf } from './accounts.js';
import type { Forgetting } from './forgetting.js';
import { gamesOf, lobbiesOf } from './game-list.js';
import { PastGames } from './past-games.js';
import { readCall, type Call } from './read-call.js';

type Open = 'create' | 'link' | 'find';
type Handlers = {
  [Type in Exclude<PlayerCall, Open>]: (
    who: Identity,
    call: Call<Type>,
    caller: Caller,
  ) => AnswerOf<Type> | Promise<AnswerOf<Type>>;
};

/** Answers what players ask outside a room. @throws RoomError for a refusal. */
export function playerCalls(
  context: ServerContext,
  pusher: Pusher,
  forgetting: Forgetting,
): (message: string, caller: Caller) => Promise<unknown> {
  const { games } = context.store;
  const accounts = new Accounts(context);
  const past = new PastGames(context);
  const handlers: Handlers = {
    profile: profileOf,
    rename: async (who, { person }) => profileOf(await accounts.rename(who, person)),
    home: async (who) => ({
      player: profileOf(who),
      underWay: await gamesOf(context, who.player, { isOver: false, limit: PAGE.most }),
      lobbies: await lobbiesOf(context, who.player),
      results: await gamesOf(context, who.player, { isOver: true, limit: FIRST_RESULTS }),
      totals: await games.totalsOf(who.player),
      rivals: await games.rivalsOf(who.player),
    }),
    games: ({ player }, { before, limit, isOver }) => gamesOf(context, player, { before, limit, isOver }),
    record: ({ player }, { game }) => past.record(player, game),
    export: ({ player }, { before }) => past.export(player, before),
    recall: ({ player }, { game }) => past.recall(player, game),
    ask: ({ player }, { game, question }) => past.ask(player, game, question),
    linkCode: (who) => accounts.newLinkCode(who),
    recoveryKey: (who) => accounts.newRecoveryKey(who),
    devices: (who) => accounts.devicesOf(who),
    clubs: ({ player }) => context.store.clubs.of(player),
    removeDevice: (who, { device }) => accounts.removeDevice(who, device),
    adopt: (who, call) => accounts.adopt(who, call),
    merge: (who, { other }) => accounts.merge(who, other),
    pushKey: async () => (await pusher.keys()).publicKey,
    subscribe: ({ device }, { subscription }, { origin }) => pusher.subscribe(device, subscription, origin),
    forget: ({ player }) => forgetting.forget(player),
  };

  async function find({ code, secret }: Call<'find'>, usage?: AddressUsage): Promise<AnswerOf<'find'>> {
    const who = secret && isGameId(code) ? await accounts.identify(secret) : undefined;
    const [game] = who ? await gamesOf(context, who.player, { id: code.toLowerCase() }) : [];
    if (game) return { code: game.id, ruleset: game.ruleset, options: game.options };
    const room = await findByCode(context, code, usage);
    return { code: room.code, ruleset: room.state.seating.ruleset, options: optionsOf(room.state.seating) };
  }

  return async (message, caller) => {
    const call = readCall(message);
    if (call.type === 'find') return find(call, caller.usage);
    if (call.type === 'create') return profileOf(await accounts.create(call.secret!, call, caller.usage));
    if (call.type === 'link') return profileOf(await accounts.link(call.secret!, call, caller.usage));
    return handlers[call.type](await accounts.identify(call.secret!), call as never, caller);
  };
}

import type { Play } from '../../trains/state.js';
import type { TrainView } from '../../trains/view.js';
import type { MessageKey } from '../../../locales/messages.js';
import type { Narrator } from '../../../table/model/narrator.js';
import { onTurn } from '../../../table/model/players.js';
import type { Scene } from '../../../table/model/scene.js';
import { nameTile, readHand } from '../tiles/words.js';

/** What one of the two train games says in its own way. */
export interface TrainWords<V extends TrainView> {
  title: MessageKey;
  /** Where a tile goes, or where `seat` has laid it: "on Omar’s train". */
  where(scene: Scene<V>, play: Play, seat?: number): string;
  /** What the seat on turn has to lay a tile for, if it is no ordinary turn. */
  task(scene: Scene<V>): string | undefined;
  /** What else came of the move at `index`. */
  sequel(scene: Scene<V>, index: number): string;
  /** The move in a few words, where there is more to it than the tile. */
  news(scene: Scene<V>, index: number): string | undefined;
  /** The ends at which the view's seat may play. */
  readOpen(scene: Scene<V>): string;
  /** All the ends. */
  readTable(scene: Scene<V>): string;
}

export function outcomeOf({ say, view, players }: Scene<TrainView>): string {
  const out = players.filter((_, seat) => !view.handSizes[seat]);
  if (out.length > 1) return say('train.severalOut', { names: say.list(out.map(({ name }) => name)) });
  return out.length ? say('ending.out', out[0]) : say('train.blocked');
}

/** The `words` of a train game's table. */
export function trainNarrator<V extends TrainView>(words: TrainWords<V>): Narrator<V> {
  function tell(scene: Scene<V>, index: number): string {
    const { say, view, players } = scene;
    const { seat, move, lacked } = view.history[index];
    if (move.type === 'play')
      return say('line.played', {
        ...players[seat],
        tile: nameTile(say, move.tile),
        end: words.where(scene, move, seat),
      });
    return say(move.type === 'draw' ? 'line.drew' : lacked ? 'train.passed' : 'mt.stopped', players[seat]);
  }

  return {
    title: () => words.title,

    progress: ({ say, view }) => say('round', { n: view.round, total: view.options.rounds }),

    prompt(scene) {
      const { say, view } = scene;
      const [{ type }] = view.legalMoves;
      if (type === 'draw') return say('line.mustDraw');
      return type === 'pass' ? say('train.mustPass') : (words.task(scene) ?? say('line.play', onTurn(scene)));
    },

    aloud(scene) {
      const { say, view } = scene;
      const drawn = view.drew ? say('line.drawn', { tile: nameTile(say, view.hand.at(-1)!) }) : '';
      return `${drawn} ${words.readOpen(scene)}`.trim();
    },

    describe: (scene, index) => `${tell(scene, index)} ${words.sequel(scene, index)}`.trim(),

    brief(scene, index) {
      const { seat, move } = scene.view.history[index];
      // Once the round is over, what a move left open no longer matters, and the status needs the room.
      const news = scene.view.ending ? undefined : words.news(scene, index);
      return (
        news ??
        (move.type === 'play'
          ? scene.say('line.laid', { ...scene.players[seat], tile: move.tile.replace('-', '–') })
          : tell(scene, index))
      );
    },

    outcome: outcomeOf,

    summary: (scene) =>
      [
        words.readTable(scene),
        readHand(scene.say, scene.view.hand),
        scene.say('stock', { n: scene.view.stock }),
      ].join(' '),

    nameMove(scene, given) {
      const { say } = scene;
      const move = given as TrainView['legalMoves'][number];
      if (move.type === 'play') return `${nameTile(say, move.tile)} ${words.where(scene, move)}`;
      return say(move.type === 'draw' ? 'line.do.draw' : move.type === 'pass' ? 'train.pass' : 'round.next');
    },
  };
}

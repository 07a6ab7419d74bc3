import type { RoomErrorCode } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Params, Say } from '../../locales/speaker.js';

/** What came of the last thing that the player did, and the part of the screen that it belongs to. */
export interface Message {
  part: string;
  text: string;
  isProblem?: boolean;
}

interface FeedbackHost {
  say(): Say;
  redraw(): void;
  /** Reads the games afresh. */
  refresh(): Promise<void>;
}

/** The rest is for the page's owner to mend, in the manual's words. */
const REFUSALS: Partial<Record<RoomErrorCode, MessageKey>> = {
  'bad-name': 'refused.name',
  'bad-code': 'refused.code',
  'bad-secret': 'home:refused.secret',
  'no-room': 'refused.noRoom',
  'too-fast': 'home:refused.wait',
  damaged: 'home:refused.closed',
  'game-missing': 'home:refused.closed',
  'rules-failed': 'home:refused.closed',
  unavailable: 'home:refused.unreachable',
  unreachable: 'home:refused.unreachable',
};

/** Runs what the player asks for, and holds the one message that says what came of it. */
export class Feedback {
  message?: Message;

  readonly #host: FeedbackHost;
  /** The parts whose work is under way. */
  readonly #busy = new Set<string>();

  constructor(host: FeedbackHost) {
    this.#host = host;
  }

  /** A second press in the same part meanwhile does nothing. */
  readonly attempt = async (part: string, work: () => Promise<MessageKey | void>): Promise<void> => {
    if (this.#busy.has(part)) return;
    this.#busy.add(part);
    this.show(undefined);
    try {
      const key = await work();
      if (key) this.tell(part, key);
      this.#host.redraw();
      void this.#host.refresh();
    } catch (error) {
      this.fail(part, error);
    }
    this.#busy.delete(part);
  };

  tell(part: string, key: MessageKey, params?: Params): void {
    this.show({ part, text: this.#host.say()(key, params) });
  }

  fail(part: string, error: unknown): Message {
    const key = error instanceof RoomError ? REFUSALS[error.code] : 'home:failed';
    const message = { part, text: key ? this.#host.say()(key) : (error as Error).message, isProblem: true };
    this.show(message);
    return message;
  }

  show(message: Message | undefined): void {
    this.message = message;
    this.#host.redraw();
  }
}

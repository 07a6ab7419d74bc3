import type { ReactiveController, ReactiveElement } from 'lit';
import { yieldToEventLoop } from '../../engine/slices.js';

/** A move that the table makes by itself: a bot's, or a person's forced one. */
export interface Errand {
  /** Milliseconds before the move shows, thinking included. */
  pause: number;
  /** Works the move out, and returns what makes it. */
  prepare(signal: AbortSignal): Promise<() => void>;
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  if (ms <= 0) return yieldToEventLoop();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}

/** Thinking waits this long, so that the tap that led to it is painted first. */
const HEAD_START_MS = 60;

/** Runs one errand at a time, and none while the table is off the page or out of sight. */
export class Pacer implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #next: () => Errand | undefined;
  #running?: AbortController;
  #observer?: IntersectionObserver;
  #inView = false;

  constructor(host: ReactiveElement, next: () => Errand | undefined) {
    (this.#host = host).addController(this);
    this.#next = next;
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)!.isIntersecting;
      this.#reconsider();
    });
    this.#observer.observe(this.#host);
    document.addEventListener('visibilitychange', this.#reconsider);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.removeEventListener('visibilitychange', this.#reconsider);
    this.stop();
  }

  hostUpdated(): void {
    this.#reconsider();
  }

  /** Drops the errand in hand. The next update starts whichever is then due. */
  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  readonly #reconsider = (): void => {
    const errand = this.#host.isConnected && !this.#host.isUpdatePending ? this.#next() : undefined;
    const unseen = !this.#inView || document.hidden;
    if (!errand || (unseen && errand.pause > 0)) this.stop();
    else if (!this.#running) void this.#run(errand, (this.#running = new AbortController()).signal);
  };

  async #run({ pause, prepare }: Errand, signal: AbortSignal): Promise<void> {
    const due = performance.now() + pause;
    try {
      await wait(Math.min(pause, HEAD_START_MS), signal);
      const play = await prepare(signal);
      signal.throwIfAborted();
      if (pause > 0) await wait(due - performance.now(), signal);
      signal.throwIfAborted();
      play();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

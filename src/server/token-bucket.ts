/** Lets `most` through at once, and then as many again in each `ms`. */
export class TokenBucket {
  readonly #most: number;
  readonly #ms: number;
  #left: number;
  #at = performance.now();

  constructor(most: number, ms: number) {
    this.#most = most;
    this.#ms = ms;
    this.#left = most;
  }

  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#at) * this.#most) / this.#ms);
    this.#at = now;
    return this.#left;
  }

  get isFull(): boolean {
    return this.left >= this.#most;
  }

  /** Returns whether there was one to take. */
  take(): boolean {
    if (this.left < 1) return false;
    this.#left--;
    return true;
  }

  giveBack(share: number): void {
    this.#left += share;
  }
}

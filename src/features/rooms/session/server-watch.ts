const WAIT_MS = { first: 2000, longest: 20_000 };

/** Waits for a server that did not answer, and asks it less and less often. */
export class ServerWatch {
  #timer?: ReturnType<typeof setTimeout>;
  #ms = WAIT_MS.first;

  /** Calls `onBack` once, unless it is stopped first. */
  start(server: URL, onBack: () => void): void {
    const timer = setTimeout(async () => {
      const signal = AbortSignal.timeout(WAIT_MS.longest);
      const response = await fetch(new URL('admission', server), { signal }).catch(() => undefined);
      if (this.#timer !== timer) return;
      if (response?.ok) onBack();
      else this.start(server, onBack);
    }, this.#ms);
    this.#timer = timer;
    this.#ms = Math.min(WAIT_MS.longest, 1.25 * this.#ms);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

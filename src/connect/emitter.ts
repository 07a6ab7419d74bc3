/** Hands each message to its listeners, at once and in order. */
export class Emitter<Message> {
  readonly #listeners = new Set<(message: Message) => void>();

  /** Returns a function that stops it. */
  subscribe(listener: (message: Message) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  publish(message: Message): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}

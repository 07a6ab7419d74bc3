/** A few solved tables, shared by every game on the page. The one least lately used goes first. */
export class Cache<Value> {
  readonly #values = new Map<string, Value>();

  constructor(private readonly size: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.size) this.#values.delete(this.#values.keys().next().value!);
    return value;
  }

  values(): Value[] {
    return [...this.#values.values()];
  }
}

import type pg from 'pg';

export const CHANNEL = 'pipworks';

const RECONNECT_MS = 300;

/** LISTEN and NOTIFY, on a connection of their own that comes back by itself. What is sent while it is down is lost. */
export class Notifications {
  readonly #newClient: () => pg.Client;
  #client?: pg.Client;
  #isListening = false;
  #isClosed = false;
  #unsent: string[] = [];
  #sending?: Promise<void>;
  #onMessage!: (message: never) => void;
  #onGap!: () => void;

  constructor(newClient: () => pg.Client) {
    this.#newClient = newClient;
  }

  listen(onMessage: (message: never) => void, onGap: () => void): void {
    this.#onMessage = onMessage;
    this.#onGap = onGap;
    void this.#connect();
  }

  publish(message: object): void {
    if (!this.#isListening) return;
    this.#unsent.push(JSON.stringify(message));
    this.#sending ??= this.#sendAll(this.#client!);
  }

  async close(): Promise<void> {
    await this.#sending;
    this.#isClosed = true;
    await this.#client?.end();
  }

  /** In order, and together where they have bunched up. A connection that has gone silent is found here, by its timeout. */
  async #sendAll(client: pg.Client): Promise<void> {
    try {
      while (this.#unsent.length) {
        const texts = this.#unsent.splice(0);
        await client.query(`SELECT pg_notify('${CHANNEL}', text) FROM unnest($1::text[]) AS text`, [texts]);
      }
    } catch {
      this.#lose(client);
    }
    this.#sending = undefined;
  }

  async #connect(): Promise<void> {
    if (this.#isClosed) return;
    const client = this.#newClient();
    this.#client = client;
    client.on('error', () => this.#lose(client));
    client.on('end', () => this.#lose(client));
    client.on('notification', ({ payload }) => this.#hear(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
    } catch {
      return this.#lose(client);
    }
    this.#isListening = true;
    this.#onGap();
  }

  #hear(payload = ''): void {
    try {
      this.#onMessage(JSON.parse(payload) as never);
    } catch {
      // Anybody with a login can write to the channel.
    }
  }

  #lose(client: pg.Client): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    this.#isListening = false;
    this.#unsent = [];
    client.end().catch(() => undefined);
    setTimeout(() => void this.#connect(), RECONNECT_MS).unref();
  }
}

// Carries messages between instances, by PostgreSQL's LISTEN and NOTIFY.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type Pg from 'pg';
import type { Channel, Statement } from './database.js';
import { describe, log } from './log.js';

const NAME = 'tic_tac_toe';
const HEARTBEAT_MS = 2000;
const ECHO_MS = 10_000;

/** Has the database close a listener that this end has given up. It is new in PostgreSQL 14. */
const END_WHEN_SILENT = `
  SELECT set_config(name, '30s', false) FROM pg_settings WHERE name = 'idle_session_timeout'`;

export class PostgresChannel implements Channel {
  readonly #instance = randomUUID();
  #listener?: Pg.Client;
  #hear?: (message: unknown) => void;
  #echoTimer?: NodeJS.Timeout;
  #isClosed = false;

  constructor(
    private readonly newClient: () => Pg.Client,
    private readonly query: (...statement: Statement) => Promise<unknown>,
  ) {}

  async open(): Promise<void> {
    await this.#renew();
    void this.#keepListening();
    const warning = `LISTEN hears nothing, as behind a pooler in transaction mode.
      A move made on another instance will take seconds to show.`;
    this.#echoTimer = setTimeout(log, ECHO_MS, warning).unref();
    this.send(null);
  }

  send(message: unknown): void {
    if (this.#isClosed) return;
    const payload = JSON.stringify([this.#instance, message]);
    this.query('SELECT pg_notify($1, $2)', NAME, payload).catch(log);
  }

  listen(hear: (message: unknown) => void): void {
    this.#hear = hear;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#echoTimer);
    this.#hangUp();
  }

  /** A connection can die in silence. Only a query that gets no answer shows that. */
  async #keepListening(): Promise<void> {
    for (;;) {
      await delay(HEARTBEAT_MS, null, { ref: false });
      if (this.#isClosed) return;
      await this.#renew().catch((error) => {
        if (!this.#isClosed) log(`Other instances cannot be heard: ${describe(error)}`);
        this.#hangUp();
      });
    }
  }

  async #renew(): Promise<void> {
    const listener = this.#listener ?? (await this.#connect());
    await listener.query(`LISTEN ${NAME}`);
  }

  async #connect(): Promise<Pg.Client> {
    const listener = (this.#listener = this.newClient());
    // The next heartbeat reports the fault.
    listener.on('error', () => {});
    listener.on('notification', ({ payload = '' }) => this.#receive(payload));
    await listener.connect();
    await listener.query(END_WHEN_SILENT);
    return listener;
  }

  #hangUp(): void {
    void this.#listener?.end();
    this.#listener = undefined;
  }

  #receive(payload: string): void {
    clearTimeout(this.#echoTimer);
    try {
      const [instance, message] = JSON.parse(payload);
      if (instance !== this.#instance && message !== null) this.#hear?.(message);
    } catch (error) {
      log(`A message from another instance cannot be read: ${describe(error)}`);
    }
  }
}

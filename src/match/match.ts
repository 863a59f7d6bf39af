import type { GameEvent, Progress } from '../machine/types.js';
import { startActor } from './actor.js';
import type { GameActor, GameSnapshot } from './actor.js';
import { EventQueue } from './event-queue.js';
import type { MatchEvent } from './events.js';
import { NO_REQUESTS, withChoice, withPageValue, withSave, withStoredChoices } from './requests.js';
import type { Requests } from './requests.js';
import { readSave, writeSave } from './saved-match.js';
import type { SavedMatch } from './saved-match.js';
import {
  computerOf,
  DEFAULTS,
  haveSameRules,
  PANEL_SETTINGS,
  pickFrom,
  resolveSettings,
  rulesOf,
  SETTING_NAMES,
} from './settings.js';
import type { PanelSettings, Resolution, SettingName, Settings } from './settings.js';

/** Where a match is kept between visits. */
export interface Store {
  read(): SavedMatch | undefined;
  /** The match as this visit begins: nothing is written until it differs. */
  begin(saved: SavedMatch): void;
  write(saved: SavedMatch): void;
}

/** What a match needs from its surroundings. */
export interface MatchHost {
  render(): void;
  dispatch(event: MatchEvent): void;
  warn(message: string): void;
  openStore(key: string): Store;
}

/**
 * One running match. The page's writes wait until something needs them, then reach the machine
 * together; the machine's events wait until its step is over, then reach the page in order.
 */
export class Match {
  readonly #host: MatchHost;
  readonly #events: EventQueue<MatchEvent>;
  #requests = NO_REQUESTS;
  #wanted = DEFAULTS;
  /** What the machine was last told. */
  #applied?: Resolution;
  #isAttached = false;
  #store?: Store;
  /** A stored match of other rules. Until someone acts, the page may yet ask for those rules. */
  #unresumed?: SavedMatch;
  /** Started on first use, so that it begins with the page's settings. */
  #actor!: GameActor;

  constructor(host: MatchHost) {
    this.#host = host;
    this.#events = new EventQueue(host.dispatch);
  }

  /** Reading these applies nothing: frameworks read properties in between their writes. */
  get settings(): Settings {
    return this.#wanted.settings;
  }

  get snapshot(): GameSnapshot {
    this.#run();
    return this.#actor.getSnapshot();
  }

  /** The page writes a setting. */
  request(name: SettingName, value: unknown): void {
    this.#want(withPageValue(this.#requests, name, value));
    this.#runSoon();
  }

  /** The player changes a setting in the panel. */
  choose(name: keyof PanelSettings, value: string): void {
    this.#run(() => {
      this.#want(withChoice(this.#requests, name, value));
      this.#configure();
      const settings = pickFrom(this.settings, PANEL_SETTINGS);
      this.#events.add({ type: 'settings-change', detail: { settings } });
    });
  }

  attach(): void {
    this.#isAttached = true;
    // A new object counts as a write, so the computer resumes along with the page's next ones.
    this.#wanted = { ...this.#wanted };
    this.#runSoon();
  }

  detach(): void {
    this.#isAttached = false;
    if (this.#applied) this.#actor.send({ type: 'PAUSE' });
  }

  /** Whether the machine took the event. */
  send(event: GameEvent): boolean {
    let isAllowed = false;
    this.#run(() => {
      isAllowed = this.#actor.getSnapshot().can(event);
      if (isAllowed) this.#actor.send(event);
    });
    return isAllowed;
  }

  save(): SavedMatch {
    this.#run();
    return this.#toSave();
  }

  load(value: unknown): void {
    const saved = readSave(value);
    this.#run(() => {
      this.#want(withSave(this.#requests, saved));
      this.#configure(true, saved);
    });
  }

  /** Every way in passes through here: catch up with the page, act, store, then tell the page. */
  #run(act?: () => void): void {
    if (this.#applied !== this.#wanted) this.#applyPageWrites();
    if (act) this.#unresumed = undefined;
    act?.();
    this.#store?.write(this.#toSave());
    this.#events.deliverAll();
  }

  #runSoon(): void {
    queueMicrotask(() => this.#run());
    this.#host.render();
  }

  #want(requests: Requests): void {
    this.#requests = requests;
    this.#wanted = resolveSettings(requests.latest);
  }

  #applyPageWrites(): void {
    for (const name of SETTING_NAMES) {
      const problem = this.#wanted.problems[name];
      if (problem && problem !== this.#applied?.problems[name]) this.#host.warn(problem);
    }
    const key = this.settings.storageKey;
    const oldKey = this.#applied?.settings.storageKey;
    if (key === oldKey) return this.#resumeOrConfigure();
    this.#store = key ? this.#host.openStore(key) : undefined;
    this.#unresumed = this.#store?.read();
    // A match that was not being kept anywhere moves in, if the key is free.
    if (!key || (oldKey === '' && !this.#unresumed)) return this.#configure();
    this.#resumeOrConfigure(Boolean(oldKey));
    this.#store?.begin(this.#toSave());
  }

  #resumeOrConfigure(leavesMatch = false): void {
    const stored = this.#unresumed;
    if (stored || leavesMatch) this.#want(withStoredChoices(this.#requests, stored));
    if (!stored || !haveSameRules(stored.settings, this.settings))
      return this.#configure(leavesMatch);
    this.#unresumed = undefined;
    this.#configure(true, stored);
  }

  /** Tells the machine of the wanted settings. */
  #configure(replacesMatch = false, progress?: Progress): void {
    const before = this.#applied?.settings;
    const { settings } = (this.#applied = this.#wanted);
    const rules = rulesOf(settings);
    const computer = computerOf(settings);
    const paused = settings.disabled || !this.#isAttached;
    if (before) {
      this.#actor.send({ type: 'SET_COMPUTER', computer });
      this.#actor.send({ type: paused ? 'PAUSE' : 'RESUME' });
    } else {
      this.#actor = startActor(
        { rules, computer, paused },
        (event) => this.#events.add(event),
        () => this.#runSoon(),
      );
    }
    if (replacesMatch || (before && !haveSameRules(before, settings))) {
      this.#actor.send({ type: 'NEW_MATCH', rules, progress });
    }
  }

  #toSave(): SavedMatch {
    return writeSave(this.settings, this.#requests.replaced, this.#actor.getSnapshot().context);
  }
}

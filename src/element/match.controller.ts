import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Actor } from 'xstate';
import { progressOf } from '../machine/context.js';
import { gameMachine } from '../machine/machine.js';
import type { GameSnapshot } from '../machine/machine.js';
import type { GameEvent, GameInput, Progress } from '../machine/types.js';
import { isSavedMoves, readSave, withMoves } from '../storage/save.js';
import type { SavedMatch } from '../storage/save.js';
import { conditionsOf, PANEL_SETTINGS, pickFrom, SETTING_NAMES } from '../settings/table.js';
import type { PanelSetting, PanelSettings, Resolution, SettingName } from '../settings/table.js';
import type { Stored } from '../storage/stored.js';
import * as visits from '../storage/visit.js';
import type { Visit } from '../storage/visit.js';
import { ActorController } from './actor-controller.js';
import { HeadStart } from './host/head-start.js';
import { isolateInspectors } from './host/inspectors.js';
import { CallQueue } from './host/call-queue.js';
import { StorageController } from '../storage/storage.controller.js';
import { warn } from '../settings/warn.js';
import { PageWrites } from './host/writes.controller.js';

export interface SettingsChangeDetail {
  readonly settings: PanelSettings;
}

type Host = ReactiveControllerHost &
  Pick<Element, 'isConnected' | 'dispatchEvent' | 'ownerDocument'>;

/**
 * Runs the game's machine for the element. The pure functions of `match/visit.ts` decide which
 * settings and which match are in force. This class sends the result to the machine, stores what
 * is played, and turns the machine's events into DOM events.
 */
export class MatchController implements ReactiveController {
  visit = visits.NEW_VISIT;
  readonly #host: Host;
  readonly #writes: PageWrites;
  readonly #storage: StorageController;
  readonly #game: ActorController<typeof gameMachine>;
  readonly #queue = new CallQueue(() => this.flush());
  readonly #headStart = new HeadStart(() => this.#run(() => {}));
  #isComputerHeld = false;

  constructor(host: Host) {
    this.#writes = new PageWrites(host);
    (this.#host = host).addController(this);
    this.#storage = new StorageController(host, () => this.refresh());
    this.#game = new ActorController(host, gameMachine, { type: 'PAUSE' });
  }

  /** Started on first use, so that it begins with the page's settings. */
  get actor(): Actor<typeof gameMachine> {
    if (!this.#game.actor) this.#catchUp();
    return this.#game.actor!;
  }

  /** The settings as they will be after the waiting writes. Frameworks read between two writes. */
  get preview(): Resolution {
    const writes = this.#writes.waiting;
    return writes ? visits.afterWrites(this.visit, writes) : this.visit;
  }

  /** The page sets a property or an attribute. Writes made together apply together. */
  write(name: SettingName, value: unknown): void {
    this.#writes.add(name, value);
    // A new element waits until it is attached: the parser runs microtasks between its attributes.
    if (this.#game.actor) this.#flushSoon();
  }

  hostConnected(): void {
    this.#flushSoon();
  }

  /** Applies the page's writes, makes queued calls and fires queued events. Cheap if none wait. */
  flush(): void {
    if (this.#queue.isStepping) return;
    this.#queue.call(() => this.#writes.waiting && this.#catchUp());
  }

  /** Like `flush`, but also reads the storage, where another board may have played. */
  refresh(): GameSnapshot {
    if (!this.#queue.isStepping) this.#queue.call(() => this.#catchUp());
    return this.actor.getSnapshot();
  }

  /** Whether the machine took the event. If it has to be queued: whether it is allowed right now. */
  send(event: GameEvent): boolean {
    const isAllowed = (): boolean => this.actor.getSnapshot().can(event);
    const wasTaken = this.#run(() => {
      if (!isAllowed()) return false;
      this.visit = visits.afterCommand(this.visit);
      this.actor.send(event);
      return true;
    });
    return wasTaken ?? isAllowed();
  }

  /** The player changes a setting. A name is not final while it is being typed. */
  choose(name: PanelSetting, text: string, isFinal = true): void {
    this.#run(() => {
      this.#apply(visits.afterChoice(this.visit, name, text, this.#progress()));
      const settings = pickFrom(this.visit.settings, PANEL_SETTINGS);
      if (isFinal) this.tell('settings-change', { settings });
    });
  }

  save(): SavedMatch {
    this.refresh();
    return this.#save();
  }

  load(value: unknown): void {
    const afterLoad = isSavedMoves(value) ? visits.afterLoadingMoves : visits.afterLoad;
    const read = (): SavedMatch =>
      readSave(isSavedMoves(value) ? withMoves(this.#save(), value) : value);
    // A queued call cannot throw at its caller, so check the value now as well.
    if (this.#queue.isStepping) read();
    this.#run(() => {
      const saved = read();
      if (JSON.stringify(saved) === JSON.stringify(this.#save())) return;
      this.#apply(afterLoad(this.visit, saved, this.#progress()));
    });
  }

  /** Keeps the computer from replying, as while a puzzle's move is judged. */
  holdComputer(isHeld: boolean): void {
    if (isHeld === this.#isComputerHeld) return;
    this.#isComputerHeld = isHeld;
    this.#apply(this.visit);
  }

  /** Queues a DOM event, so that no listener runs while the machine is changing state. */
  tell(type: string, detail: unknown): void {
    const options = { detail, bubbles: true, composed: true };
    this.#queue.fireLater(() => this.#host.dispatchEvent(new CustomEvent(type, options)));
  }

  /** Every action passes through here: catch up with page and storage, act, tell the page. */
  #run<Answer>(act: () => Answer): Answer | undefined {
    return this.#queue.call(() => {
      this.#catchUp();
      this.#takeOver();
      return act();
    });
  }

  #flushSoon(): void {
    queueMicrotask(() => this.flush());
    this.#host.requestUpdate();
  }

  #catchUp(): void {
    const stored = this.#storage.readChanges();
    if (stored) this.#follow(stored);
    if (this.#writes.waiting || !this.#game.actor) this.#applyWrites();
  }

  /** Shows what another board has stored. If both show one match, that board's computer goes first. */
  #follow(stored: Stored): void {
    const next = visits.afterStorageChange(this.visit, stored, this.#progress());
    this.#apply(next, visits.isLatest(next, stored));
  }

  /** Play goes on at this board, so its computer stops waiting for another's. */
  #takeOver(): void {
    if (!this.#headStart.isGiven) return;
    this.#headStart.end();
    this.#apply(this.visit);
  }

  #applyWrites(): void {
    const { problems, settings } = this.preview;
    for (const name of SETTING_NAMES) {
      const problem = problems[name];
      if (problem && problem !== this.visit.problems[name]) warn(problem);
    }
    this.#storage.useKey(settings.storageKey);
    const writes = { ...this.#writes.take(), stored: this.#storage.readChanges() };
    this.#apply(visits.afterWrites(this.visit, writes, this.#game.actor && this.#progress()));
  }

  /** Makes `next` the visit, and sends its settings and match to the machine in one event. */
  #apply(next: Visit, isFollowing = false): void {
    const { settings, match } = next;
    const isNewMatch = match !== this.visit.match;
    this.visit = next;
    if (isFollowing) this.#headStart.give();
    else if (isNewMatch) this.#headStart.end();
    const isWaiting = this.#headStart.isGiven || this.#isComputerHeld;
    const input: GameInput = {
      ...conditionsOf(settings),
      paused: settings.disabled || !this.#host.isConnected || isWaiting,
    };
    if (!this.#game.actor) {
      this.#start({ ...input, rules: match.rules });
      // A stored match goes in by the event below, so that the page hears of it as a `load`.
      if (!match.progress) return;
    }
    this.actor.send({ type: 'CONFIGURE', ...input, match: isNewMatch ? match : undefined });
  }

  #start(input: GameInput): void {
    const actor = this.#game.start(input);
    this.#queue.watch(actor);
    isolateInspectors(actor);
    actor.on('*', (event) => {
      this.visit = visits.afterGameEvent(this.visit, event);
      this.tell(event.type, event.detail);
    });
    // Storing on each snapshot covers the computer's moves too, which pass through no method.
    actor.subscribe(() => {
      const { visit } = this;
      if (visit.mayStore) this.#storage.write(visits.keptOf(visit, this.#progress()));
    });
  }

  #progress(): Progress {
    return progressOf(this.actor.getSnapshot().context);
  }

  #save(): SavedMatch {
    return visits.saveOf(this.visit, this.#progress());
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { transition } from 'xstate';
import type { Actor } from 'xstate';
import { progressOf } from '../machine/context.js';
import { eventFor } from '../machine/event-for.js';
import { gameMachine } from '../machine/machine.js';
import type { GameSnapshot } from '../machine/machine.js';
import type { GameEvent, NewMatch, Progress } from '../machine/types.js';
import { isSavedMoves, readSave, withMoves } from '../storage/save.js';
import type { SavedMatch } from '../storage/save.js';
import {
  conditionsOf,
  matchRulesOf,
  PANEL_SETTINGS,
  pickFrom,
  SETTING_NAMES,
} from '../settings/table.js';
import type { PanelSetting, PanelSettings, Resolution, SettingName } from '../settings/table.js';
import * as visits from '../storage/visit.js';
import type { Visit } from '../storage/visit.js';
import { ActorController } from './actor-controller.js';
import { isolateInspectors } from './host/inspectors.js';
import { CallQueue } from './host/call-queue.js';
import { StorageController } from '../storage/storage.controller.js';
import { overruledOpener } from '../settings/opener.js';
import { warn } from '../settings/warn.js';
import { PageWrites } from './host/writes.controller.js';

export interface SettingsChangeDetail {
  readonly settings: PanelSettings;
}

type Host = ReactiveControllerHost &
  Pick<Element, 'isConnected' | 'dispatchEvent' | 'ownerDocument'>;

/**
 * Runs the game's machine for the element. The pure functions of `storage/visit.ts` decide which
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
  readonly #watchers: ((snapshot: GameSnapshot) => void)[] = [];
  /** What the machine has been told, though it may not have handled it yet. */
  #conditions = conditionsOf(this.visit.settings, true);
  /** The events of the calls that wait in the queue. */
  readonly #queued: GameEvent[] = [];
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
    const values = this.#writes.waiting;
    return values ? visits.afterWrites(this.#withPresses(), { values }) : this.visit;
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

  hostDisconnected(): void {
    this.#conditions = { ...this.#conditions, paused: true };
  }

  /** Calls `watcher` after each snapshot, and after a change of settings that gives none. */
  watch(watcher: (snapshot: GameSnapshot) => void): void {
    this.#watchers.push(watcher);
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

  /** Whether the machine took the event, or will take it once the current step is over. */
  send(event: GameEvent): boolean {
    const willTake = this.#queue.isStepping && this.#foresee().can(event);
    const wasTaken = this.#run(() => {
      const isAllowed = this.actor.getSnapshot().can(event);
      if (isAllowed) this.actor.send(event);
      return isAllowed;
    }, event);
    return wasTaken ?? willTake;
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
      readSave(
        isSavedMoves(value) ? withMoves(this.#save(), value) : value,
        this.visit.settings.adaptive,
      );
    // A queued call cannot throw at its caller, so check the value now as well.
    const progress = this.#queue.isStepping ? read() : undefined;
    this.#run(
      () => {
        const saved = read();
        if (JSON.stringify(saved) === JSON.stringify(this.#save())) return;
        this.#apply(afterLoad(this.#withPresses(), saved, this.#progress()));
      },
      progress && { type: 'NEW_MATCH', rules: matchRulesOf(progress.settings), progress },
    );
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
  #run<Answer>(act: () => Answer, event?: GameEvent): Answer | undefined {
    const isQueued = event && this.#queue.isStepping && this.#queued.push(event);
    return this.#queue.call(() => {
      if (isQueued) this.#queued.shift();
      this.#catchUp();
      return act();
    });
  }

  /** The snapshot as it will be after the waiting writes and the queued calls. */
  #foresee(): GameSnapshot {
    const values = this.#writes.waiting ?? {};
    const { match } = visits.afterWrites(this.#withPresses(), { values }, this.#progress());
    const events: GameEvent[] = match === this.visit.match ? [] : [{ type: 'NEW_MATCH', ...match }];
    return [...events, ...this.#queued].reduce(
      (snapshot, event) => transition(gameMachine, snapshot, event)[0],
      this.actor.getSnapshot(),
    );
  }

  #flushSoon(): void {
    queueMicrotask(() => this.flush());
    this.#host.requestUpdate();
  }

  #catchUp(): void {
    const stored = this.#storage.readChanges();
    if (stored) this.#apply(visits.afterStorageChange(this.visit, stored, this.#progress()));
    if (this.#writes.waiting || !this.#game.actor) this.#applyWrites();
  }

  #applyWrites(): void {
    const { problems, settings } = this.preview;
    for (const name of SETTING_NAMES) {
      const problem = problems[name];
      if (problem && problem !== this.visit.problems[name]) warn(problem);
    }
    const overruled = overruledOpener(this.#writes.waiting ?? {}, settings);
    if (overruled) warn(overruled);
    this.#storage.useKey(settings.storageKey);
    const writes = { values: this.#writes.take(), stored: this.#storage.readChanges() };
    this.#apply(
      visits.afterWrites(this.#withPresses(), writes, this.#game.actor && this.#progress()),
    );
  }

  /** Makes `next` the visit, and tells the machine what that changes. */
  #apply(next: Visit): void {
    const before = this.#conditions;
    const match = next.match === this.visit.match ? undefined : next.match;
    this.visit = next;
    this.#conditions = conditionsOf(next.settings, !this.#host.isConnected || this.#isComputerHeld);
    if (!this.#game.actor) return this.#start(next.match);
    const event = eventFor(before, this.#conditions, match);
    if (event) this.actor.send(event);
    else this.#afterChange();
  }

  #start({ rules, progress }: NewMatch): void {
    const actor = this.#game.start({ ...this.#conditions, rules });
    this.#queue.watch(actor);
    isolateInspectors(actor);
    actor.on('*', (event) => {
      this.visit = visits.afterGameEvent(this.visit, event);
      this.tell(event.type, event.detail);
    });
    actor.subscribe(() => this.#afterChange());
    // A stored match goes in by an event, so that the page hears of it as a `load`.
    if (progress) actor.send({ type: 'NEW_MATCH', rules, progress });
  }

  /** Storing here covers the computer's moves too, which pass through no method. */
  #afterChange(): void {
    if (this.visit.mayStore) this.#storage.write(visits.keptOf(this.visit, this.#progress()));
    for (const watcher of this.#watchers) watcher(this.actor.getSnapshot());
    this.#host.requestUpdate();
  }

  #withPresses(): Visit {
    return this.#writes.hasPressed ? { ...this.visit, hasActed: true } : this.visit;
  }

  #progress(): Progress {
    return progressOf(this.actor.getSnapshot().context);
  }

  #save(): SavedMatch {
    return visits.saveOf(this.visit, this.#progress());
  }
}

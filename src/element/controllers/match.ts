import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Actor } from 'xstate';
import { progressOf } from '../../machine/game/context.js';
import { gameMachine } from '../../machine/game/machine.js';
import type { GameSnapshot } from '../../machine/game/machine.js';
import type { GameEvent, GameInput, Progress } from '../../machine/game/types.js';
import { isSavedMoves, readSave, withMoves } from '../../match/saved-match.js';
import type { SavedMatch } from '../../match/saved-match.js';
import { conditionsOf, PANEL_SETTINGS, pickFrom, SETTING_NAMES } from '../../match/settings.js';
import type { PanelSetting, PanelSettings, Resolution, SettingName } from '../../match/settings.js';
import * as visits from '../../match/visit.js';
import type { Visit } from '../../match/visit.js';
import { ActorController } from '../actor-controller.js';
import { PageWrites } from '../page/writes.js';
import { Scheduler } from '../page/scheduler.js';
import { StorageController } from '../page/storage.js';
import { warn } from '../page/warn.js';

export interface SettingsChangeDetail {
  readonly settings: PanelSettings;
}

type Host = ReactiveControllerHost &
  Pick<Element, 'isConnected' | 'dispatchEvent' | 'ownerDocument'>;

/** Keeps the visit, and passes each change of it on to the machine, the storage and the page. */
export class MatchController implements ReactiveController {
  visit = visits.NEW_VISIT;
  readonly #host: Host;
  readonly #writes: PageWrites;
  readonly #storage: StorageController;
  readonly #game: ActorController<typeof gameMachine>;
  readonly #scheduler = new Scheduler(() => this.flush());

  constructor(host: Host) {
    this.#writes = new PageWrites(host);
    (this.#host = host).addController(this);
    this.#storage = new StorageController(host, this.refresh);
    this.#game = new ActorController(host, gameMachine, { type: 'PAUSE' });
  }

  /** Started on first use, so that it begins with the page's settings. */
  get actor(): Actor<typeof gameMachine> {
    if (!this.#game.actor) this.#catchUp();
    return this.#game.actor!;
  }

  /** The settings once the waiting writes apply. It applies none: frameworks read between writes. */
  get preview(): Resolution {
    const writes = this.#writes.waiting;
    return writes ? visits.afterWrites(this.visit, writes) : this.visit;
  }

  write(name: SettingName, value: unknown): void {
    this.#writes.add(name, value);
    // Before the first attachment, wait for it: a microtask could come between two parsed attributes.
    if (this.#game.actor) this.#flushSoon();
  }

  hostConnected(): void {
    this.#flushSoon();
  }

  /** Does what is waiting: the page's writes, queued calls, DOM events. Cheap if nothing is. */
  flush(): void {
    if (this.#scheduler.isStepping) return;
    this.#scheduler.call(() => this.#writes.waiting && this.#catchUp());
  }

  /** Like `flush`, but always reads the storage, where another board may have played. */
  readonly refresh = (): GameSnapshot => {
    if (!this.#scheduler.isStepping) this.#scheduler.call(() => this.#catchUp());
    return this.actor.getSnapshot();
  };

  /** Whether the machine took the event. In mid-step: whether it would, as it stands. */
  send(event: GameEvent): boolean {
    const isAllowed = (): boolean => this.actor.getSnapshot().can(event);
    const wasTaken = this.#run(() => {
      if (!isAllowed()) return false;
      this.actor.send(event);
      return true;
    });
    return wasTaken ?? isAllowed();
  }

  /** The player changes a setting. The page is told once the value is final. */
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
    if (this.#scheduler.isStepping) read();
    this.#run(() => {
      const saved = read();
      if (JSON.stringify(saved) === JSON.stringify(this.#save())) return;
      this.#apply(afterLoad(this.visit, saved, this.#progress()));
    });
  }

  /** Fires a DOM event, once the machine's step and the listeners before it are done. */
  tell(type: string, detail: unknown): void {
    const options = { detail, bubbles: true, composed: true };
    this.#scheduler.fireLater(() => this.#host.dispatchEvent(new CustomEvent(type, options)));
  }

  /** Every action passes through here: catch up with page and storage, act, tell the page. */
  #run<Answer>(act: () => Answer): Answer | undefined {
    return this.#scheduler.call(() => {
      this.#catchUp();
      return act();
    });
  }

  #flushSoon(): void {
    queueMicrotask(() => this.flush());
    this.#host.requestUpdate();
  }

  #catchUp(): void {
    const stored = this.#storage.store?.readNews();
    if (stored) this.#apply(visits.afterStorageChange(this.visit, stored, this.#progress()));
    if (this.#writes.waiting || !this.#game.actor) this.#applyWrites();
  }

  #applyWrites(): void {
    const { problems, settings } = this.preview;
    for (const name of SETTING_NAMES) {
      const problem = problems[name];
      if (problem && problem !== this.visit.problems[name]) warn(problem);
    }
    this.#storage.useKey(settings.storageKey);
    const writes = { ...this.#writes.take(), stored: this.#storage.store?.readNews() };
    this.#apply(visits.afterWrites(this.visit, writes, this.#game.actor && this.#progress()));
  }

  /** Takes on the next visit, and gives the machine its settings and match in one event. */
  #apply(next: Visit): void {
    const { settings, match } = next;
    const isNewMatch = match !== this.visit.match;
    this.visit = next;
    const { computer, ...conditions } = conditionsOf(settings);
    const input: GameInput = {
      ...conditions,
      computer: { ...computer, beforeMove: this.refresh },
      paused: settings.disabled || !this.#host.isConnected,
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
    this.#scheduler.watch(actor);
    actor.on('*', (event) => {
      this.visit = visits.afterGameEvent(this.visit, event);
      this.tell(event.type, event.detail);
    });
    // After each snapshot, so all that play changes is stored, whoever caused it.
    actor.subscribe(() => {
      const { visit } = this;
      if (visit.mayStore) this.#storage.store?.write(visits.keptOf(visit, this.#progress()));
    });
  }

  #progress(): Progress {
    return progressOf(this.actor.getSnapshot().context);
  }

  #save(): SavedMatch {
    return visits.saveOf(this.visit, this.#progress());
  }
}

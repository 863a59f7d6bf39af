import type { ReactiveController, ReactiveElement } from 'lit';
import type { MatchController } from '../match.controller.js';
import type { Wait } from '../shown.connect.js';
import type { Puzzle } from './puzzle.js';
import { newTask } from './task.connect.js';
import type { Task } from './task.connect.js';

/** Downloads the puzzle's chart and judge when the board first has a goal. */
export class PuzzleController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #match: MatchController;
  #download?: 'started' | 'failed';
  #loaded?: Puzzle;

  constructor(host: ReactiveElement, match: MatchController) {
    (this.#host = host).addController(this);
    this.#match = match;
  }

  get task(): Task | undefined {
    if (this.#loaded) return this.#loaded.task;
    const { settings } = this.#match.visit;
    return settings.goal ? newTask(settings, this.#game) : undefined;
  }

  get wait(): Wait | undefined {
    if (this.#download !== 'failed' || !this.#match.visit.settings.goal) return undefined;
    return { key: 'loadFailed', game: this.#game, retry: () => this.#load() };
  }

  /** Until the judge is here, a move gets no reply. */
  hostUpdate(): void {
    if (this.#loaded) return;
    const { goal } = this.#match.visit.settings;
    this.#match.holdComputer(!!goal);
    if (goal && !this.#download) void this.#load();
  }

  resetCounts(): void {
    this.#loaded?.actor.send({ type: 'RESTART' });
  }

  get #game(): Wait['game'] {
    return this.#match.actor.getSnapshot().context.game;
  }

  async #load(): Promise<void> {
    this.#download = 'started';
    try {
      const { Puzzle } = await import('./puzzle.js');
      this.#loaded ??= new Puzzle(this.#host, this.#match);
    } catch (error) {
      console.error(error);
      this.#download = 'failed';
    }
    this.#host.requestUpdate();
  }
}

// All of a puzzle that a page downloads once a board has a goal. `puzzle.controller.ts` imports it.
import type { ReactiveElement } from 'lit';
import type { Actor } from 'xstate';
import { replay } from '../../machine/context.js';
import type { GameSnapshot } from '../../machine/machine.js';
import { warn } from '../../settings/warn.js';
import { ActorController } from '../actor-controller.js';
import type { MatchController } from '../match.controller.js';
import { taskOf } from './puzzle.connect.js';
import { puzzleMachine, retryStep } from './puzzle.machine.js';
import type { Task } from './task.connect.js';

/** Tells the puzzle's chart of each move, and holds the computer back while that chart says so. */
export class Puzzle {
  readonly actor: Actor<typeof puzzleMachine>;
  readonly #match: MatchController;
  /** The puzzle that the chart has been given, as text. */
  #posed = '';

  constructor(host: ReactiveElement, match: MatchController) {
    this.#match = match;
    this.actor = new ActorController(host, puzzleMachine, { type: 'PAUSE' }).start();
    this.actor.subscribe((snapshot) => match.holdComputer(!snapshot.hasTag('mayReply')));
    this.actor.on('*', (event) =>
      event.type === 'flaw' ? warn(event.message) : match.tell(event.type, event.detail),
    );
    host.addEventListener('game-hint', () => this.actor.send({ type: 'HINT' }));
    match.watch((snapshot) => this.#follow(snapshot));
    this.#follow(match.actor.getSnapshot());
  }

  get task(): Task | undefined {
    const { actor, visit } = this.#match;
    return taskOf(this.actor.getSnapshot(), actor.getSnapshot(), visit.settings, {
      explain: () => this.actor.send({ type: 'WHY' }),
      tryAgain: () => this.#tryAgain(),
    });
  }

  /** `UNDO` takes back one move of the person's, but not one of a finished game. */
  #tryAgain(): void {
    const { game, opener } = this.#match.actor.getSnapshot().context;
    const step = retryStep(this.actor.getSnapshot().context);
    if (game.turn && game.moves.length <= step + 2) this.#match.send({ type: 'UNDO' });
    else this.#match.load({ opener, moves: game.moves.slice(0, step) });
  }

  #follow({ context: { rules, opener, game, lastChange } }: GameSnapshot): void {
    const { goal, solution } = this.#match.visit.settings;
    const posed = JSON.stringify([goal, solution, rules, opener]);
    if (posed !== this.#posed) {
      this.#posed = posed;
      const start = replay(rules, opener, []);
      // A loaded game that the computer opens is not the puzzle.
      const isPuzzle = goal && start.turn !== rules.computerMark;
      this.actor.send(isPuzzle ? { type: 'SET', goal, solution, start } : { type: 'CLEAR' });
    }
    const hasReply = game.board[game.moves.at(-1)!] === rules.computerMark;
    const moves = hasReply ? game.moves.slice(0, -1) : game.moves;
    this.actor.send({ type: 'ATTEMPT', moves, isNew: lastChange === 'move' && !hasReply });
  }
}

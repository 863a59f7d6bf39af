import type { ReactiveController, ReactiveElement } from 'lit';
import { puzzleMachine } from './puzzle.machine.js';
import type { PuzzleEvent, PuzzleSnapshot } from './puzzle.machine.js';
import { replay } from '../../machine/context.js';
import type { GameSnapshot } from '../../machine/machine.js';
import { ActorController } from '../actor-controller.js';
import { warn } from '../../settings/warn.js';
import type { MatchController } from '../match.controller.js';

/** Tells the puzzle's chart of each move, and holds the computer back while that chart says so. */
export class PuzzleController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #match: MatchController;
  readonly #puzzle: ActorController<typeof puzzleMachine>;
  /** The goal and the rules that the chart has been given, as text. */
  #posed = '';

  constructor(host: ReactiveElement, match: MatchController) {
    (this.#host = host).addController(this);
    this.#match = match;
    this.#puzzle = new ActorController(host, puzzleMachine, { type: 'PAUSE' });
  }

  get snapshot(): PuzzleSnapshot | undefined {
    return this.#puzzle.actor?.getSnapshot();
  }

  /** A board that never gets a goal never starts the chart. */
  hostUpdate(): void {
    if (this.#match.visit.settings.goal && !this.#puzzle.actor) this.#start();
  }

  send(event: PuzzleEvent): void {
    this.#puzzle.actor?.send(event);
  }

  /** Takes back the person's last move. `UNDO` would refuse one that ended the game. */
  tryAgain(): void {
    const { game, opener } = this.#match.actor.getSnapshot().context;
    if (game.turn) this.#match.send({ type: 'UNDO' });
    else this.#match.load({ opener, moves: this.snapshot!.context.moves.slice(0, -1) });
  }

  #start(): void {
    const puzzle = this.#puzzle.start();
    puzzle.subscribe((snapshot) => this.#match.holdComputer(!snapshot.hasTag('mayReply')));
    puzzle.on('puzzle-result', ({ type, detail }) => this.#match.tell(type, detail));
    puzzle.on('impossible', () => {
      const { goal, start } = puzzle.getSnapshot().context;
      const cause = start.turn
        ? `${start.turn} cannot ${goal} against best play`
        : 'The game is over';
      warn(`goal="${goal}" is not valid. ${cause}, so this is an ordinary game.`);
    });
    this.#host.addEventListener('game-hint', () => this.send({ type: 'HINT' }));
    this.#match.watch(this.#follow);
    this.#follow(this.#match.actor.getSnapshot());
  }

  readonly #follow = ({ context: { rules, opener, game, lastChange } }: GameSnapshot): void => {
    const { goal } = this.#match.visit.settings;
    const posed = JSON.stringify([goal, rules, opener]);
    if (posed !== this.#posed) {
      this.#posed = posed;
      const start = replay(rules, opener, []);
      // A loaded game that the computer opens is not the puzzle.
      const isPuzzle = goal && start.turn !== rules.computerMark;
      this.send(isPuzzle ? { type: 'SET', goal, start } : { type: 'CLEAR' });
    }
    const hasReply = game.board[game.moves.at(-1)!] === rules.computerMark;
    const moves = hasReply ? game.moves.slice(0, -1) : game.moves;
    this.send({ type: 'ATTEMPT', moves, isNew: lastChange === 'move' && !hasReply });
  };
}

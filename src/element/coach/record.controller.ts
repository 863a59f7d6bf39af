import { createActor } from 'xstate';
import type { Actor } from 'xstate';
import { NO_SCORE } from '../../machine/context.js';
import { gameMachine } from '../../machine/machine.js';
import type { AnnotatedGame } from '../../records/record.js';
import type { Mark } from '../../rules/board.js';
import { recordOf } from '../../settings/record.js';
import { isViewer, matchRulesOf } from '../../settings/table.js';
import type { MatchController } from '../match.controller.js';

export interface ViewedRecord {
  /** An actor of the game's chart that holds the game. It is sent nothing, and nobody listens to it. */
  readonly actor: Actor<typeof gameMachine>;
  readonly comments: AnnotatedGame['comments'];
}

/** Puts the game of the `record` setting on show in place of the match, which it leaves alone. */
export class RecordController {
  readonly #match: MatchController;
  #viewed?: ViewedRecord & { key: string };

  constructor(match: MatchController) {
    this.#match = match;
  }

  /** The same object until the record or its rules change. */
  get viewed(): ViewedRecord | undefined {
    const { settings } = this.#match.visit;
    if (!isViewer(settings)) return undefined;
    const { record, variant, size, winLength, firstPlayer } = settings;
    const key = `${variant} ${firstPlayer} ${size} ${winLength} ${record}`;
    if (key !== this.#viewed?.key) {
      const { game, comments } = recordOf(record, variant, settings);
      const progress = { opener: firstPlayer as Mark, moves: game.moves, score: NO_SCORE };
      const actor = createActor(gameMachine, {
        input: { rules: matchRulesOf(settings), progress },
      });
      this.#viewed = { key, comments, actor: actor.start() };
    }
    return this.#viewed;
  }

  /** The actor of the game on show. */
  get actor(): Actor<typeof gameMachine> {
    // Starting the match's actor is what applies the page's first settings.
    const { actor } = this.#match;
    return this.viewed?.actor ?? actor;
  }
}

import { fail, quote } from '../rules/errors.js';

/** A move as it is written. `column` counts from 0 at the left. */
export interface WrittenMove {
  readonly text: string;
  readonly column: number;
  /** From 0 at the top, or at the bottom if `isFromBottom`. */
  readonly row: number;
  readonly isFromBottom?: boolean;
}

/** What a reader has noted of a record, before any rule is applied. */
export class Notes {
  size?: number;
  readonly moves: WrittenMove[] = [];
  /** By the number of moves made: 0 is before the first. */
  readonly comments: (string | undefined)[] = [];

  comment(text: string): void {
    const step = this.moves.length;
    const [before, added] = [this.comments[step], text.trim()];
    if (added) this.comments[step] = before ? `${before} ${added}` : added;
  }

  setSize(width: number, height = width): void {
    if (width !== height) refuse(`The board is ${width}×${height}, which is not square.`);
    this.size = width;
  }

  /** Refuses the text that stands where the next move should be. */
  refuse(text: string, cause = 'is not a move'): never {
    return refuseMove(this.moves.length + 1, text, cause);
  }
}

export const refuse = (message: string): never => fail('invalid-record', message);

export const refuseMove = (step: number, text: string, cause: string): never =>
  refuse(`Move ${step}: ${quote(text)} ${cause}.`);

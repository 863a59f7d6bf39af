// What the coach says. No sentence claims more than was proven.
import { isOwnFault } from '../../machine/coach/context.js';
import type { Advice } from '../../opponent/hint.js';
import type { Finding } from '../../opponent/review.js';
import { otherMark } from '../../rules/board.js';
import type { Review, Scene } from './scene.js';
import type { MessageKey, Sentence } from './wording.js';

/** A win in more of the winner's own moves than this is not plain to see. */
const SHALLOW = 3;

function hintKey({ settings }: Scene, { reason, finding }: Advice): MessageKey {
  const { mode, opponent, strength, difficulty } = settings;
  const isHard = strength === null ? difficulty === 'hard' : strength === 1;
  const mayErr = mode === 'one-player' && (opponent || !isHard);
  if (finding === 'lost') return mayErr ? 'chanceHint' : 'lostHint';
  if (finding === 'no-defence') return 'noDefenceHint';
  if (reason === 'win' || reason === 'fork') return `${reason}Hint`;
  if (finding === 'forced-win') return 'forcedWinHint';
  return finding && reason === 'best' ? 'onlyDefenceHint' : `${reason}Hint`;
}

export const hintSentence = (scene: Scene, advice: Advice): Sentence => [
  hintKey(scene, advice),
  scene.words.place(advice.cell, scene.game.turn),
];

function verdictKey({ verdict, outcome, wasLost, winsIn, isExact }: Finding): MessageKey {
  if (verdict === 'missed-win') return 'missedWinMove';
  if (verdict === 'losing')
    return winsIn ? 'losingWinMove' : isExact ? 'losingMove' : 'attackedMove';
  if (outcome === 'loss') return wasLost ? 'lostMove' : 'undefendedMove';
  return verdict === 'good' ? 'goodMove' : 'unknownMove';
}

export function reviewSentences({ coach, words }: Scene, { move, foreseen }: Review): Sentence[] {
  const { review, findings } = coach!.context;
  if (move && foreseen) return [['whyLine', { mark: words.sign(otherMark(move.mark)) }]];
  // A review that finds nothing to open on sums the game up.
  if (review.step === undefined && !isOwnFault(coach!.context)) {
    if (findings.some(({ verdict }) => verdict === 'unknown')) return [['noMistakeFound']];
    return [[review.side ? 'youMadeNoMistake' : 'noMistake']];
  }
  if (!move) return [['reviewStart']];
  const { cell, mark, advised = cell, winsIn = 0 } = move;
  const { row: betterRow, column: betterColumn } = words.place(advised);
  const verdict: Sentence = [
    verdictKey(move),
    { ...words.place(cell, mark), betterRow, betterColumn },
  ];
  return winsIn > SHALLOW ? [verdict, ['deepWin', { count: 2 * winsIn - 1 }]] : [verdict];
}

/** The whole of a loss's line, for those who cannot watch it. */
export function lineSentences({ words }: Scene, { move, foreseen }: Review): Sentence[] {
  if (!move || !foreseen) return [];
  const marks = [otherMark(move.mark), move.mark];
  return move.line.map((cell, index) => ['markedCell', words.place(cell, marks[index % 2])]);
}

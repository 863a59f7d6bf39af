// What the coach says. No sentence claims more than was proven.
import { isOwnFault } from './coach.context.js';
import { strengthOf } from '../../machine/context.js';
import type { Advice } from '../../opponent/hint.js';
import type { Finding } from '../../opponent/review.js';
import { otherMark } from '../../rules/board.js';
import type { Review, Shown, Why } from '../shown.connect.js';
import type { MessageKey, Sentence } from '../language/wording.js';

/** The review says how long a win takes if the winner needs more moves than this. */
const SHALLOW = 3;

function hintKey(
  { snapshot, settings }: Shown,
  { reason, finding, isDefence }: Advice,
): MessageKey {
  const { variant, mode, opponent } = settings;
  const mayErr = mode === 'one-player' && (opponent || strengthOf(snapshot.context) < 1);
  if (finding === 'lost') return mayErr ? 'chanceHint' : 'lostHint';
  if (finding === 'no-defence') return 'noDefenceHint';
  if (reason === 'win' || reason === 'fork') return `${reason}Hint`;
  if (finding === 'forced-win') return 'forcedWinHint';
  if (reason === 'block') return 'blockHint';
  // Nobody attacks in misere: a move loses by leaving its own side no safe cell.
  if (finding) return variant === 'misere' ? 'onlySafeHint' : 'onlyDefenceHint';
  return isDefence ? 'defenceHint' : 'bestHint';
}

export const hintSentence = (shown: Shown, advice: Advice): Sentence => [
  hintKey(shown, advice),
  shown.words.place(advice.cell, shown.game.turn),
];

function verdictKey({ verdict, outcome, wasLost, missedWin, isExact }: Finding): MessageKey {
  if (verdict === 'missed-win') return 'missedWinMove';
  if (verdict === 'losing')
    return missedWin ? 'losingWinMove' : isExact ? 'losingMove' : 'attackedMove';
  if (outcome === 'loss') return wasLost ? 'lostMove' : 'undefendedMove';
  if (missedWin) return 'slowWinMove';
  return verdict === 'good' ? 'goodMove' : 'unknownMove';
}

export function reviewSentences({ coach, words }: Shown, { move }: Review): Sentence[] {
  const { review, findings } = coach!.context;
  // With no mistake to open on, the review starts with a summary.
  if (review.step === undefined && !isOwnFault(coach!.context)) {
    if (findings.some(({ verdict }) => verdict === 'unknown')) return [['noMistakeFound']];
    return [[review.side ? 'youMadeNoMistake' : 'noMistake']];
  }
  if (!move) return [['reviewStart']];
  const { cell, mark, advised = cell, missedWin, winsIn = 0 } = move;
  const { row: betterRow, column: betterColumn } = words.place(advised);
  const verdict: Sentence = [
    verdictKey(move),
    { ...words.place(cell), mark: words.nameOrSign(mark), betterRow, betterColumn },
  ];
  return winsIn > SHALLOW ? [verdict, ['deepWin', { count: missedWin!.plies }]] : [verdict];
}

/** Whether practice has a move to offer that is proven to win or to hold. */
export const isSavable = ({ missedWin, isExact, wasLost }: Finding): boolean =>
  !!missedWin || (isExact && !wasLost);

export const whySentence = ({ words }: Shown, { mark, proves }: Why): Sentence => [
  proves === 'win' ? 'whyLine' : proves === 'tie' ? 'whyTie' : 'whyMaybe',
  { mark: words.nameOrSign(mark) },
];

/** Every move of Why's line, for those who cannot watch it. */
export function lineSentences({ words }: Shown, { mark, moves }: Why): Sentence[] {
  const marks = [mark, otherMark(mark)];
  return moves.map((cell, index) => ['markedCell', words.place(cell, marks[index % 2])]);
}

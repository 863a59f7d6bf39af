// What the coach says. No sentence claims more than was proven: an estimate "looks" so.
import { isOwnFault } from './coach.context.js';
import { strengthOf } from '../../machine/strength.js';
import { canAnalyse } from '../../opponent/exact-limit.js';
import type { Advice } from '../../opponent/hint.js';
import type { Finding } from '../../opponent/review.js';
import type { Review, Shown } from '../shown.connect.js';
import { standing } from '../status/status.connect.js';
import type { MessageKey, Sentence } from '../language/wording.js';

/** The review says how long a win takes if the winner needs more moves than this. */
const SHALLOW = 3;

function hintKey(
  { snapshot, settings, game }: Shown,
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
  if (isDefence) return 'defenceHint';
  return canAnalyse(game) ? 'bestHint' : 'likelyHint';
}

function hintSentences(shown: Shown, advice: Advice): Sentence[] {
  const hint: Sentence = [hintKey(shown, advice), shown.words.place(advice.cell, shown.game.turn)];
  return shown.task?.isWinGone && advice.finding !== 'forced-win' ? [['winGone'], hint] : [hint];
}

function verdictKey(move: Finding): MessageKey {
  const { verdict, outcome, wasLost, missedWin, isQuietWin, isExact, advised } = move;
  if (verdict === 'doubtful') return 'doubtfulMove';
  if (verdict === 'missed-win') return 'missedWinMove';
  if (verdict === 'losing')
    return missedWin || isQuietWin ? 'losingWinMove' : isExact ? 'losingMove' : 'attackedMove';
  if (outcome === 'loss') return wasLost ? 'lostMove' : 'undefendedMove';
  if (missedWin) return 'slowWinMove';
  if (advised !== undefined) return 'otherMove';
  return verdict === 'good' ? 'goodMove' : 'unknownMove';
}

function reviewSentences({ coach, words }: Shown, { move }: Review): Sentence[] {
  const { review, findings, progress } = coach!.context;
  // With no mistake to open on, the review starts with a summary.
  if (
    review.step === undefined &&
    progress === 1 &&
    !isOwnFault(coach!.context) &&
    move?.advised === undefined
  ) {
    if (findings.some(({ verdict }) => verdict === 'unknown')) return [['noMistakeFound']];
    return [[review.side ? 'youMadeNoMistake' : 'noMistake']];
  }
  if (!move) return [['reviewStart']];
  const { cell, mark, advised = cell, missedWin, winsIn = 0 } = move;
  const { cell: betterCell, row: betterRow, column: betterColumn } = words.place(advised);
  const verdict: Sentence = [
    verdictKey(move),
    { ...words.place(cell), mark: words.nameOrSign(mark), betterCell, betterRow, betterColumn },
  ];
  return winsIn > SHALLOW ? [verdict, ['deepWin', { count: missedWin!.plies }]] : [verdict];
}

/** The move on show, with no verdict. The last one of a finished game gives way to the result. */
function recordSentences({ game, words }: Shown): Sentence[] {
  const cell = game.moves.at(-1);
  if (cell === undefined) return [['reviewStart']];
  const mark = words.nameOrSign(game.board[cell]!);
  return game.turn ? [['unknownMove', { ...words.place(cell), mark }]] : [];
}

/** Whether practice has a move to offer that is proven to win or to hold. */
const isSavable = ({ missedWin, isQuietWin, isExact, wasLost }: Finding): boolean =>
  !!missedWin || isQuietWin || (isExact && !wasLost);

/** What the coach says in place of the standing, if anything. */
export function sentencesOf(shown: Shown): Sentence[] {
  const { coach, advice, review, practice } = shown;
  if (advice) return hintSentences(shown, advice);
  if (coach!.matches('viewing')) return recordSentences(shown);
  if (review) return reviewSentences(shown, review);
  if (coach!.hasTag('busy')) return [[coach!.hasTag('seeking') ? 'seeking' : 'judging']];
  const retried = practice?.retried;
  return retried?.outcome === 'loss' && !isSavable(retried) ? [standing(shown), ['mayBeLost']] : [];
}

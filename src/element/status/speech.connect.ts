import { ownSide } from '../../machine/context.js';
import { offers } from '../../settings/table.js';
import { otherMark } from '../../rules/board.js';
import { fadingCell, vanishedCell } from '../../rules/game.js';
import { DIRECTIONS, step } from '../../rules/lines.js';
import type { SpeechData } from './speech.view.js';
import { lineSentences } from '../coach/why.connect.js';
import type { Shown } from '../shown.connect.js';
import {
  levelSentence,
  noticeSentences,
  resignation,
  ruleSentence,
  scoreSentence,
  standing,
} from './status.connect.js';
import type { Sentence } from '../language/wording.js';

/** What a screen reader is told. The topics are in order of priority. */
export function speechOf(shown: Shown): SpeechData {
  const { snapshot, coach, wait, visit, view, words, prompt, advice, task, review, why, practice } =
    shown;
  const { game, score } = snapshot.context;
  const notice = noticeSentences(shown);
  const status = notice[0] ? notice : [standing(shown)];
  // A record comes on show by itself, and has no step until the visitor takes one.
  const isAsked = coach?.matches('viewing')
    ? coach.context.review.step !== undefined
    : coach || wait?.key;
  const isUsed =
    visit.hasActed || visit.fromLink || view.focused || view.remark || prompt || isAsked;
  const isBusy = (wait && !wait.retry) || !!coach?.hasTag('busy') || !!task?.isJudging;
  const tellStatus = (): string =>
    why
      ? words.prose(...status, ...lineSentences(shown, why))
      : `${words.prose(!!review?.step && ['reviewStep', { ...review }], ...status)} ${review?.comment ?? ''}`.trim();
  const tellPractice = (): string =>
    practice ? words.prose(['practice'], ...status) : review ? tellStatus() : news(shown);
  return {
    // Say nothing while a name is being typed, or about a wait on 3×3, which is over at once.
    isSilent: !isUsed || !!view.draft || (game.size === 3 && isBusy),
    topics: [
      { cause: coach?.children.practice, tell: tellPractice },
      { cause: game, tell: () => news(shown) },
      { cause: score, tell: () => news(shown) },
      { cause: view.remark, tell: () => view.remark?.text ?? '' },
      {
        cause: prompt ?? (advice ? coach?.context.hint : review && coach?.context.review),
        tell: tellStatus,
      },
      { cause: words.prose(...status), tell: tellStatus },
    ],
  };
}

/** What just happened, and where that leaves the game. */
function news(shown: Shown): string {
  const { snapshot, settings, words, practice } = shown;
  const { game, lastChange } = snapshot.context;
  const status = !snapshot.hasTag('thinking') && standing(shown);
  if (lastChange === 'undo') return words.prose(['undone'], status);
  if (lastChange === 'score') return words.prose(['scoreReset'], status);
  if (lastChange === 'restart' || lastChange === 'settings')
    return words.prose(['restarted'], status);
  const score = !game.turn && !practice && offers(settings, 'score') && scoreSentence(shown);
  const level = !game.turn && levelSentence(shown);
  const [resigned] = resignation(shown);
  if (resigned) return words.prose(resigned, status, score, level);
  const cell = game.moves.at(-1);
  if (cell === undefined) return words.prose(status);

  const mark = game.board[cell]!;
  const move = { ...words.place(cell, mark), name: words.name(mark) };
  const isOwn = mark === ownSide(snapshot.context);
  const [vanished, fading] = isOwn ? [] : [vanishedCell(game), fadingCell(game)];
  return words.prose(
    [isOwn ? 'youMoved' : 'moved', move],
    vanished !== undefined && ['vanished', words.place(vanished, mark)],
    fading !== undefined && ['vanishesNext', words.place(fading, otherMark(mark))],
    !(isOwn && game.turn) && ruleSentence(shown),
    status,
    score,
    level,
  );
}

/** Why a move was refused. */
export function refusal(shown: Shown, cell: number): string {
  const { snapshot, words, review } = shown;
  const { turn, board } = snapshot.context.game;
  if (review && turn) return words.prose(...noticeSentences(shown));
  return turn && board[cell]
    ? words.text('cellTaken')
    : words.prose(!turn && ['gameOver'], standing(shown));
}

/** Backwards and forwards along each of `DIRECTIONS`. */
const RUNS = [
  ['runLeft', 'runRight'],
  ['runUp', 'runDown'],
  ['runUpLeft', 'runDownRight'],
  ['runUpRight', 'runDownLeft'],
] as const;

/** The runs of equal marks that touch a cell, opposite ones together. */
export function runsAround({ game: { board, size }, words }: Shown, cell: number): string {
  const runs = DIRECTIONS.flatMap((direction, axis) =>
    [-1, 1].map((sense, end): Sentence | null => {
      const markAt = (distance: number): (typeof board)[number] =>
        board[step(cell, direction, sense * distance, size)];
      const mark = markAt(1);
      let count = 1;
      while (mark && markAt(count + 1) === mark) count++;
      return mark && [RUNS[axis][end], { count, mark: words.sign(mark) }];
    }),
  );
  return words.prose(...runs) || words.text('noRuns');
}

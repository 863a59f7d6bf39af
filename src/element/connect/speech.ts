import { ownSide } from '../../machine/game/context.js';
import { offers } from '../../match/settings.js';
import { otherMark } from '../../rules/board.js';
import { fadingCell, vanishedCell } from '../../rules/game.js';
import { DIRECTIONS, step } from '../../rules/lines.js';
import type { SpeechData } from '../views/announcer.js';
import { lineSentences } from './coaching.js';
import type { Scene } from './scene.js';
import { noticeSentences, ruleSentence, scoreSentence, standing } from './status.js';
import type { Sentence } from './wording.js';

/** What a screen reader is told. The topics are in order of priority. */
export function speechOf(scene: Scene): SpeechData {
  const { snapshot, coach, visit, view, words, prompt, advice, task, review, why, practice } =
    scene;
  const { game, score } = snapshot.context;
  const notice = noticeSentences(scene);
  const status = notice[0] ? notice : [standing(scene)];
  const isUsed = visit.stage !== 'arriving' || view.focused || view.remark || prompt || coach;
  const isBusy = !!coach?.hasTag('busy') || task?.stage === 'judging';
  const tellStatus = (): string =>
    why
      ? words.prose(...status, ...lineSentences(scene, why))
      : words.prose(review?.move && ['reviewStep', { ...review }], ...status);
  const tellPractice = (): string =>
    practice ? words.prose(['practice'], ...status) : review ? tellStatus() : news(scene);
  return {
    // Say nothing while a name is being typed, or about a wait on 3×3, which is over at once.
    isSilent: !isUsed || !!view.draft || (game.size === 3 && isBusy),
    topics: [
      { cause: coach?.children.practice, tell: tellPractice },
      { cause: game, tell: () => news(scene) },
      { cause: score, tell: () => news(scene) },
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
function news(scene: Scene): string {
  const { snapshot, settings, words, practice } = scene;
  const { game, lastChange } = snapshot.context;
  const status = !snapshot.hasTag('thinking') && standing(scene);
  if (lastChange === 'undo') return words.prose(['undone'], status);
  if (lastChange === 'score') return words.prose(['scoreReset'], status);
  if (lastChange === 'restart' || lastChange === 'settings')
    return words.prose(['restarted'], status);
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
    !(isOwn && game.turn) && ruleSentence(scene),
    status,
    !game.turn && !practice && offers(settings, 'score') && scoreSentence(scene),
  );
}

/** Why a move was refused. */
export function refusal(scene: Scene, cell: number): string {
  const { snapshot, words } = scene;
  const { turn, board } = snapshot.context.game;
  return turn && board[cell]
    ? words.text('cellTaken')
    : words.prose(!turn && ['gameOver'], standing(scene));
}

/** Backwards and forwards along each of `DIRECTIONS`. */
const RUNS = [
  ['runLeft', 'runRight'],
  ['runUp', 'runDown'],
  ['runUpLeft', 'runDownRight'],
  ['runUpRight', 'runDownLeft'],
] as const;

/** The runs of equal marks that touch a cell, opposite ones together. */
export function runsAround({ game: { board, size }, words }: Scene, cell: number): string {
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

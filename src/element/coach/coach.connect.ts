import type { Finding } from '../../opponent/review.js';
import type { Mark } from '../../rules/board.js';
import { rewind } from '../../rules/game.js';
import type { Settings } from '../../settings/table.js';
import type { Note } from '../board/cells.connect.js';
import type { Sentence } from '../language/wording.js';
import { shownOf } from '../shown.connect.js';
import type { Actions, Shown, Snapshots } from '../shown.connect.js';
import { isOwnTurn } from '../../machine/context.js';
import { findingOf, lineOf, retriedOf, stepOf } from './coach.context.js';
import { controlsOf } from './controls.connect.js';
import type { Controls } from './controls.connect.js';
import { sentencesOf } from './sentences.connect.js';
import { withWhy } from './why.connect.js';

/** What the coach adds to the status, the board and the toolbar. */
export interface Coaching extends Controls {
  readonly sentences: Sentence[];
  readonly notes: Note[];
  /** The cells that its sentence names. */
  readonly named: number[];
}

/** Takes the place of `shownOf` once the coach is loaded. */
export function withCoach(snapshots: Snapshots, actions: Actions): Shown {
  const shown = coachedOf(snapshots);
  const { advice, review, why } = shown;
  const move = why ? undefined : review?.move;
  const coaching = {
    sentences: sentencesOf(shown),
    notes: [...numbersOf(shown), ...notesOf(shown)],
    named: [advice?.cell, move?.advised, move?.cell].filter((cell) => cell !== undefined),
    ...controlsOf(shown, actions),
  };
  return { ...shown, coaching };
}

function coachedOf(snapshots: Snapshots): Shown {
  const coach = snapshots.coach!;
  const { context } = coach;
  const practice = coach.children.practice?.getSnapshot();
  if (!coach.hasTag('open')) return withAdvice(shownOf(snapshots));
  // A puzzle has no say while the game is reviewed.
  const plain = { ...snapshots, task: undefined };
  if (practice) {
    const settings = practiceSettings(plain.visit.settings, practice.context.rules.computerMark);
    const shown = shownOf(plain, practice, settings);
    return withAdvice({ ...shown, practice: { retried: retriedOf(context) } });
  }
  const { game } = context.review;
  const step = stepOf(context);
  const comment = context.record?.comments[step];
  const review = { step, count: game.moves.length, comment, move: findingOf(context) };
  const shown = { ...shownOf(plain), review, mayMove: false };
  return coach.matches({ reviewing: 'why' })
    ? withWhy(shown, lineOf(context), context.foreseen)
    : { ...shown, game: rewind(game, step) };
}

function withAdvice(shown: Shown): Shown {
  const { coach, snapshot } = shown;
  const isShown = coach!.hasTag('hinting') && isOwnTurn(snapshot.context);
  return isShown ? { ...shown, advice: coach!.context.advice } : shown;
}

/** In practice the built-in computer plays the other side, and is called "Computer". */
function practiceSettings(settings: Settings, computerMark?: Mark | null): Settings {
  if (settings.mode === 'one-player' && !settings.opponent) return settings;
  const sides =
    computerMark === 'X' ? { humanMark: 'O', xName: '' } : { humanMark: 'X', oName: '' };
  return { ...settings, ...sides, mode: 'one-player', opponent: null } as Settings;
}

/** A record's marks have their moves' numbers, except while Why numbers its own. */
function numbersOf({ coach, words, game, review, why }: Shown): Note[] {
  if (!coach!.context.record || !review || why) return [];
  return game.moves.map((cell, index) => {
    const step = index + 1;
    return { cell, step, text: words.text('moveNumber', { step }), part: 'numbered', number: step };
  });
}

function notesOf({ words, advice, review, why, practice }: Shown): Note[] {
  if (advice) return [{ cell: advice.cell, text: words.text('hint'), part: 'hinted' }];
  const move = review?.move ?? practice?.retried;
  if (!move) return [];
  const isDoubt = move.verdict === 'doubtful';
  const notes = (why ? [] : betterCells(move)).map((cell): Note => ({
    cell,
    text: words.text(move.outcome === 'unknown' && !move.missedWin ? 'looksBetter' : 'better'),
    part: cell === move.advised ? 'better advised' : 'better',
  }));
  if (!review || !move.better.length) return notes;
  const text = words.text(isDoubt ? 'doubtful' : 'mistake');
  const part = isDoubt ? 'mistake doubtful' : 'mistake';
  return [
    { cell: move.cell, step: review.step, text, part, badge: isDoubt ? '?!' : '?' },
    ...notes,
  ];
}

/** A move that is no mistake, such as a slower win, has no `better` ones. One may still be advised. */
const betterCells = ({ better, advised }: Finding): readonly number[] =>
  better.length || advised === undefined ? better : [advised];

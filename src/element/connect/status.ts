import { firstMistake } from '../../machine/coach.js';
import { ownSide } from '../../machine/context.js';
import { offers } from '../../match/settings.js';
import type { Mark } from '../../rules/board.js';
import type { ScoreData } from '../views/score.js';
import type { StatusData } from '../views/status.js';
import type { Scene } from './scene.js';
import type { MessageKey, Sentence } from './wording.js';

const VERDICTS = {
  good: 'goodMove',
  unknown: 'unknownMove',
  losing: 'losingMove',
  'missed-win': 'missedWinMove',
} as const;

export function statusOf(scene: Scene): StatusData {
  const { game, words } = scene;
  const notice = noticeSentence(scene);
  const [key, values = {}] = notice ?? standing(scene);
  const mark = notice ? null : (game.turn ?? game.winner);
  const text = words.text(key, values);
  // No line ends inside a name, or inside "row 3,".
  const pieces = values.name
    ? words.pieces(key, { ...values, name: { whole: values.name } })
    : text
        .split(/(\p{L}+ \d+\p{P}?)/u)
        .map((piece, index) => (index % 2 ? { whole: piece } : piece));
  return {
    kind: notice ? 'notice' : game.turn ? 'turn' : 'result',
    mark,
    icon:
      mark && values.name !== words.sign(mark) ? { mark, symbol: words.symbol(mark) } : undefined,
    text,
    pieces: pieces.filter((piece) => piece !== ''),
  };
}

/** With no status line, a notice goes under the board. An empty one keeps the room for it. */
export function noticeOf(scene: Scene): string | undefined {
  const { settings, words, aimed } = scene;
  const notice = aimed === undefined && noticeSentence(scene);
  return notice ? words.text(...notice) : offers(settings, 'hint') ? '' : undefined;
}

/** The rule, where a player might not guess it. */
export function captionOf({ settings, words }: Scene): string | undefined {
  const { variant, size, winLength, controls } = settings;
  if (variant !== 'classic') return controls === 'none' ? undefined : words.text(`${variant}Rule`);
  return size > 3 && offers(settings, 'status')
    ? words.text('goal', { count: winLength })
    : undefined;
}

export function scoreOf(scene: Scene): ScoreData {
  const { snapshot, words } = scene;
  const { score } = snapshot.context;
  const side = (mark: Mark): ScoreData['columns'][number] => {
    const name = words.name(mark);
    const icon = name === words.sign(mark) ? undefined : { mark, symbol: words.symbol(mark) };
    return { name, icon, count: score[mark] };
  };
  return {
    columns: [side('X'), { name: words.text('ties'), count: score.ties }, side('O')],
    sentence: words.text(...scoreSentence(scene)),
  };
}

export function scoreSentence({ snapshot, words }: Scene): Sentence {
  const { X, O, ties } = snapshot.context.score;
  return ['score', { xName: words.name('X'), x: X, oName: words.name('O'), o: O, ties }];
}

/** Where the game stands. */
export function standing({ snapshot, settings, words }: Scene): Sentence {
  const { game, seat } = snapshot.context;
  const mark = game.turn ?? game.winner;
  if (!mark) return ['tie'];
  const about = (key: MessageKey, name = words.name(mark)): Sentence => [
    key,
    { mark: words.sign(mark), name },
  ];
  // "You" takes other verb forms than a name does, so it has sentences of its own.
  const isYou = mark === ownSide(snapshot.context) && (seat || !words.givenName(mark));
  if (snapshot.matches('won')) return about(isYou ? 'youWin' : 'wins');
  if (snapshot.hasTag('failed')) return about('failed');
  if (snapshot.hasTag('thinking')) return about('thinking');
  if (!isYou) return about(seat ? 'waiting' : 'turn');
  return settings.disabled
    ? about('turn', words.givenName(mark) || words.sign(mark))
    : about('yourTurn');
}

/** What takes the place of that for a while. */
export function noticeSentence(scene: Scene): Sentence | undefined {
  const { snapshot, coach, game, words, aimed, advice, review } = scene;
  if (aimed !== undefined) return ['tapAgain'];
  if (advice)
    return [
      advice.finding === 'lost' ? 'lostHint' : `${advice.reason}Hint`,
      words.place(advice.cell, game.turn),
    ];
  if (review) return reviewSentence(scene);
  if (coach?.matches('judging')) return ['judging'];
  return snapshot.hasTag('failed') ? standing(scene) : undefined;
}

function reviewSentence({ coach, review, words }: Scene): Sentence {
  const { step, side, reviews } = coach!.context;
  if (step === undefined && !firstMistake(coach!.context)) {
    if (reviews!.some(({ verdict }) => verdict === 'unknown')) return ['noMistakeFound'];
    return [side ? 'youMadeNoMistake' : 'noMistake'];
  }
  if (!review?.move) return ['reviewStart'];
  const { cell, mark, verdict, better } = review.move;
  const { row: betterRow, column: betterColumn } = words.place(better[0] ?? cell);
  return [VERDICTS[verdict], { ...words.place(cell, mark), betterRow, betterColumn }];
}

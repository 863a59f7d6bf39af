import { outcomeOf, ownSide } from '../../machine/game/context.js';
import { offers } from '../../match/settings.js';
import { otherMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import { maxMoves } from '../../rules/game.js';
import type { ScoreData } from '../views/score.js';
import type { StatusData } from '../views/status.js';
import { hintSentence, reviewSentences } from './coaching.js';
import type { Scene } from './scene.js';
import type { MessageKey, Sentence } from './wording.js';

/** How many moves before the tie `vanishing` starts to count down. */
const COUNTDOWN = 10;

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

/** What takes the place of that for a while, if anything. */
export function noticeSentences(scene: Scene): Sentence[] {
  const { snapshot, coach, prompt, advice, review } = scene;
  if (prompt) return [[prompt.key]];
  if (advice) return [hintSentence(scene, advice)];
  if (review) return reviewSentences(scene, review);
  if (coach?.hasTag('busy')) return [[coach.hasTag('seeking') ? 'seeking' : 'judging']];
  return snapshot.hasTag('failed') ? [standing(scene)] : [];
}

/** How a finished game should feel. Between two people, someone here has always won. */
export const moodOf = ({ snapshot: { context }, review }: Scene): string | undefined =>
  context.game.turn || review
    ? undefined
    : (outcomeOf(context) ?? (context.game.winner ? 'win' : 'tie'));

export function statusOf(scene: Scene): StatusData {
  const { game, words } = scene;
  const notice = noticeSentences(scene);
  const [key, values = {}] = notice[0] ?? standing(scene);
  const mark = notice[0] ? null : (game.turn ?? game.winner);
  const text = notice[0] ? words.prose(...notice) : words.text(key, values);
  // No line ends inside a name, or inside "row 3,".
  const pieces = values.name
    ? words.pieces(key, { ...values, name: { whole: values.name } })
    : text
        .split(/((?<!\p{L})\p{L}+ \d+\p{P}?)/u)
        .map((piece, index) => (index % 2 ? { whole: piece } : piece));
  return {
    kind: notice[0] ? 'notice' : game.turn ? 'turn' : `result ${moodOf(scene)}`,
    mark,
    icon: mark && values.name !== words.sign(mark) ? words.figure(mark) : undefined,
    text,
    pieces: pieces.filter((piece) => piece !== ''),
  };
}

/** With no status, a notice has a `line` kept for it under the board, or else is a `tip` on it. */
export function noticeOf(scene: Scene): { line?: string; tip?: string } {
  const { settings, words, prompt } = scene;
  if (offers(settings, 'status')) return {};
  const text = words.prose(...noticeSentences(scene));
  if (!offers(settings, 'hint') && !offers(settings, 'review')) return { tip: text };
  return prompt?.key === 'tapAgain' ? { line: '', tip: text } : { line: text };
}

/** What a variant's rule means just now: the line that lost, or the tie that is near. */
export function ruleSentence({ game, words }: Scene): Sentence | undefined {
  const { variant, winner, turn, moves } = game;
  if (variant === 'misere' && winner) return ['lineLost', { mark: words.sign(otherMark(winner)) }];
  const count = variant === 'vanishing' && !winner ? maxMoves(game) - moves.length : Infinity;
  if (count > COUNTDOWN) return undefined;
  return turn ? ['movesLeft', { count }] : ['outOfMoves', { count: moves.length }];
}

/** The rule, where a player might not guess it. */
export function captionOf(scene: Scene): { text: string; isNews?: boolean } | undefined {
  const { settings, words } = scene;
  const { variant, size, winLength, controls } = settings;
  if (variant === 'classic') {
    const isShown = size > 3 && offers(settings, 'status');
    return isShown ? { text: words.text('goal', { count: winLength }) } : undefined;
  }
  if (controls === 'none') return undefined;
  const news = ruleSentence(scene);
  return { text: words.text(...(news ?? [`${variant}Rule`])), isNews: !!news };
}

export function scoreSentence({ snapshot, words }: Scene): Sentence {
  const { X, O, ties } = snapshot.context.score;
  return ['score', { xName: words.name('X'), x: X, oName: words.name('O'), o: O, ties }];
}

export function scoreOf(scene: Scene): ScoreData {
  const { snapshot, words } = scene;
  const { score } = snapshot.context;
  const side = (mark: Mark): ScoreData['columns'][number] => {
    const name = words.name(mark);
    const icon = name === words.sign(mark) ? undefined : words.figure(mark);
    return { mark, name, icon, count: score[mark] };
  };
  return {
    columns: [side('X'), { name: words.text('ties'), count: score.ties }, side('O')],
    sentence: words.text(...scoreSentence(scene)),
  };
}

import { outcomeOf, ownSide } from '../../machine/context.js';
import { levelOf, TOP_LEVEL } from '../../machine/strength.js';
import { offers } from '../../settings/table.js';
import { otherMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import { maxMoves, whoResigned } from '../../rules/game.js';
import type { ScoreData } from './score.view.js';
import type { CaptionData, Piece, StatusData } from './status.view.js';
import { whySentence } from '../coach/why.connect.js';
import type { Shown } from '../shown.connect.js';
import type { MessageKey, Sentence } from '../language/wording.js';

/** How many moves before the tie `vanishing` starts to count down. */
const COUNTDOWN = 10;

/** "You" takes other verb forms than a name does, so it has sentences of its own. */
const isCalledYou = ({ snapshot: { context }, words }: Shown, mark: Mark): boolean =>
  mark === ownSide(context) && !!(context.seat || !words.givenName(mark));

/** Who gave the game up, if anyone did. */
export function resignation(shown: Shown): Sentence[] {
  const mark = whoResigned(shown.snapshot.context.game);
  if (!mark) return [];
  return [
    [isCalledYou(shown, mark) ? 'youResigned' : 'resigned', { name: shown.words.name(mark) }],
  ];
}

/** Where the game stands. */
export function standing(shown: Shown): Sentence {
  const { snapshot, settings, words, task } = shown;
  const { game, seat } = snapshot.context;
  if (task?.standing) return [task.standing[0], { name: words.nameOrSign(settings.humanMark) }];
  const mark = game.turn ?? game.winner;
  if (!mark) return ['tie'];
  const about = (key: MessageKey, name = words.name(mark)): Sentence => [
    key,
    { mark: words.sign(mark), name },
  ];
  const isYou = isCalledYou(shown, mark);
  if (snapshot.matches('won')) return about(isYou ? 'youWin' : 'wins');
  if (snapshot.hasTag('failed')) return about('failed');
  if (snapshot.hasTag('thinking')) return about('thinking');
  if (!isYou) return about(seat ? 'waiting' : 'turn');
  return settings.disabled ? about('turn', words.nameOrSign(mark)) : about('yourTurn');
}

/** A notice replaces the standing for a while: a prompt, a hint, or a step of the review. */
export function noticeSentences(shown: Shown): Sentence[] {
  const { snapshot, wait, prompt, why, coaching } = shown;
  if (prompt) return [[prompt.key]];
  if (wait?.key) return [[wait.key]];
  if (why) return [whySentence(shown, why)];
  if (coaching?.sentences[0]) return coaching.sentences;
  return snapshot.hasTag('failed') ? [standing(shown)] : [];
}

/** How a finished game should feel. Between two people, someone here has always won. */
export function moodOf({ snapshot: { context }, review, task }: Shown): string | undefined {
  if (task?.isSolved) return 'win';
  if (context.game.turn || review) return undefined;
  return outcomeOf(context) ?? (context.game.winner ? 'win' : 'tie');
}

/** How the standing looks, and whose mark and colour it has. */
function lookOf(shown: Shown): Pick<StatusData, 'kind' | 'mark'> {
  const { game, settings, task } = shown;
  if (!task?.standing) {
    const kind = game.turn
      ? 'turn'
      : `result ${moodOf(shown)}${whoResigned(game) ? ' resigned' : ''}`;
    return { kind, mark: game.turn ?? game.winner };
  }
  const [, kind] = task.standing;
  return { kind, mark: kind === 'notice' || kind === 'wrong' ? null : settings.humanMark };
}

export function statusOf(shown: Shown): StatusData {
  const { words, prompt } = shown;
  const notice = noticeSentences(shown);
  const sentences = notice[0] ? notice : [standing(shown), ...resignation(shown)];
  const [[, values = {}]] = sentences;
  const { kind, mark } = notice[0] ? { kind: 'notice', mark: null } : lookOf(shown);
  return {
    kind: prompt?.key === 'tapAgain' ? 'notice aiming' : kind,
    mark,
    icon: mark && values.name !== words.sign(mark) ? words.figure(mark) : undefined,
    ...words.line(...sentences),
    pieces: piecesOf(shown, sentences),
  };
}

/** Splits the text around what must not break over two lines: a name, and the likes of "(row 3,". */
function piecesOf({ words }: Shown, sentences: Sentence[]): Piece[] {
  // A name may hold anything, so a placeholder with its number stands in for it during the split.
  const names = sentences.map(([, values = {}]) => `${values.name || values.mark}`);
  const blanked = sentences.map(([key, values = {}], index): Sentence => [
    key,
    { ...values, [values.name ? 'name' : 'mark']: `\0${index}\0` },
  ]);
  return words
    .prose(...blanked)
    .split(/(\0\d\0|(?<![\p{L}\p{M}])\p{Ps}?[\p{L}\p{M}]+ \d+\p{P}*)/u)
    .map((text, index) =>
      text[0] === '\0'
        ? { text: names[+text[1]], isWhole: true, isName: text[1] === '0' }
        : { text, isWhole: index % 2 === 1 },
    )
    .filter(({ text }) => text);
}

/** Where a notice goes when there is no status: on a `line` under the board, or as a `tip` on it. */
export function noticeOf(shown: Shown): { line?: CaptionData; tip?: CaptionData } {
  const { settings, words, prompt, task } = shown;
  if (offers(settings, 'status')) return {};
  const sentences = noticeSentences(shown);
  const notice = words.line(...(task && !sentences[0] ? [standing(shown)] : sentences));
  const tip = notice.text ? notice : undefined;
  if (!settings.goal && !offers(settings, 'hint') && !offers(settings, 'review')) return { tip };
  return prompt?.key === 'tapAgain' ? { line: words.line(), tip } : { line: notice };
}

/** What a variant's rule means just now: the line that lost, or the tie that is near. */
export function ruleSentence({ game, words }: Shown): Sentence | undefined {
  const { variant, winner, turn, moves } = game;
  if (variant === 'misere' && winner)
    return ['lineLost', { mark: words.nameOrSign(otherMark(winner)) }];
  const count = variant === 'vanishing' && !winner ? maxMoves(game) - moves.length : Infinity;
  if (count > COUNTDOWN) return undefined;
  return turn ? ['movesLeft', { count }] : ['outOfMoves', { count: moves.length }];
}

/** The rule, where a player might not guess it. */
export function captionOf(shown: Shown): CaptionData | undefined {
  const { settings, words } = shown;
  const { variant, size, winLength, controls } = settings;
  if (variant === 'classic') {
    const isShown = size > 3 && offers(settings, 'status');
    return isShown ? words.line(['goal', { count: winLength }]) : undefined;
  }
  if (controls === 'none') return undefined;
  const news = ruleSentence(shown);
  return { ...words.line(news ?? [`${variant}Rule`]), isNews: !!news };
}

/** The adaptive computer's level, if that is who plays. */
export function levelSentence({ match }: Shown): Sentence | undefined {
  const level = levelOf(match.context);
  return level ? ['level', { level, count: TOP_LEVEL }] : undefined;
}

export function levelCaptionOf(shown: Shown): CaptionData | undefined {
  const sentence = shown.settings.controls !== 'none' && levelSentence(shown);
  return sentence ? shown.words.line(sentence) : undefined;
}

export function scoreSentence({ snapshot, words }: Shown): Sentence {
  const { X, O, ties } = snapshot.context.score;
  return ['score', { xName: words.name('X'), x: X, oName: words.name('O'), o: O, ties }];
}

export function scoreOf(shown: Shown): ScoreData {
  const { snapshot, words } = shown;
  const { score } = snapshot.context;
  const side = (mark: Mark): ScoreData['columns'][number] => {
    const name = words.name(mark);
    const icon = name === words.sign(mark) ? undefined : words.figure(mark);
    return { mark, name, icon, count: score[mark] };
  };
  return {
    columns: [side('X'), { name: words.text('ties'), count: score.ties }, side('O')],
    sentence: words.text(...scoreSentence(shown)),
  };
}

/** Every string of the game. A word in braces is filled in; each message is whole by itself. */
const required = {
  board: 'Tic-tac-toe, {size} by {size}. {count} in a row wins.',
  goal: '{count} in a row wins',
  emptyCell: 'Row {row}, column {column}: empty',
  markedCell: 'Row {row}, column {column}: {mark}',
  winningCell: 'Row {row}, column {column}: {mark}, in the winning line',

  you: 'You',
  computer: 'Computer',
  ties: 'Ties',

  yourTurn: 'Your turn',
  turn: '{name} to play',
  thinking: '{name} is thinking…',
  failed: '{name} could not move',
  youWin: 'You win!',
  wins: '{name} wins!',
  tie: 'It’s a tie',

  // One word, so that a screen reader is free for the reply.
  youMoved: '{mark}.',
  moved: '{name} played row {row}, column {column}.',
  undone: 'Move taken back.',
  restarted: 'New game.',
  scoreReset: 'Score reset.',

  winHint: 'Row {row}, column {column} wins the game.',
  blockHint: 'Row {row}, column {column} blocks a winning line.',
  forkHint: 'Row {row}, column {column} makes two threats at once.',
  bestHint: 'Row {row}, column {column} is a strong move.',

  restart: 'Restart',
  undo: 'Undo',
  hint: 'Hint',
  settings: 'Settings',
  retry: 'Retry',
  resetScore: 'Reset score',

  newMatch: 'Each of these settings has its own score',
  sameMatch: 'Change these at any time',
  mode: 'Players',
  onePlayer: 'One player',
  twoPlayers: 'Two players',
  humanMark: 'Your side',
  firstPlayer: 'Who opens',
  alternate: 'Take turns',
  size: 'Board size',
  winLength: 'Win length',
  difficulty: 'Difficulty',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  xName: 'Name for {mark}',
  oName: 'Name for {mark}',
};

/** Optional in `Messages`, so that a page's own full set stays valid when one is added here. */
const optional = {
  variantBoard: 'Tic-tac-toe, {size} by {size}. {rule}.',
  vanishingRule: 'Your fourth mark removes your oldest',
  misereRule: 'Three in a row loses',
  yourMark: 'You play {mark}.',
  fadingCell: 'Row {row}, column {column}: {mark}, fading, vanishes next',
  losingCell: 'Row {row}, column {column}: {mark}, in the losing line',

  waiting: 'Waiting for {name}',
  tapAgain: 'Tap again to play there',
  fadingTaken: 'That mark vanishes with this move. Pick an empty cell.',
  sure: 'Sure?',
  restartAgain: 'Press again to clear this game',
  lineLost: '{mark} made three in a row, which loses',
  movesLeft: 'Moves left before a tie: {count}',
  outOfMoves: 'No line in {count} moves',
  seeking: 'Looking for a move…',
  forcedWinHint: 'Row {row}, column {column} starts a forced win.',
  onlyDefenceHint: 'Row {row}, column {column} is the only defence that was found.',
  onlySafeHint: 'Row {row}, column {column} is the only move that does not lose.',
  defenceHint: 'Row {row}, column {column} defends against an attack.',
  noDefenceHint: 'No defence was found. Try row {row}, column {column}.',
  chanceHint: 'Row {row}, column {column} gives you the best chance.',
  lostHint: 'This game is lost against best play. Try row {row}, column {column}.',
  score: 'Score: {xName} {x}, {oName} {o}, ties {ties}.',

  vanished: '{mark} vanished from row {row}, column {column}.',
  vanishesNext: '{mark} in row {row}, column {column} vanishes next.',
  cellTaken: 'That cell is taken.',
  gameOver: 'The game is over.',
  noMoves: 'No move yet.',

  runLeft: '{count} {mark} left.',
  runRight: '{count} {mark} right.',
  runUp: '{count} {mark} up.',
  runDown: '{count} {mark} down.',
  runUpLeft: '{count} {mark} up left.',
  runDownRight: '{count} {mark} down right.',
  runUpRight: '{count} {mark} up right.',
  runDownLeft: '{count} {mark} down left.',
  noRuns: 'No marks next to this cell.',

  playAgain: 'Play again',
  review: 'Review',
  closeReview: 'Done',
  previousMove: 'Previous move',
  nextMove: 'Next move',

  judging: 'Looking at the game…',
  reviewStep: 'Move {step} of {count}.',
  reviewStart: 'The board before the first move.',
  goodMove: '{mark} in row {row}, column {column} was no mistake.',
  unknownMove: '{mark} in row {row}, column {column}.',
  losingMove:
    '{mark} in row {row}, column {column} loses; row {betterRow}, column {betterColumn} would have held.',
  attackedMove:
    '{mark} in row {row}, column {column} loses; row {betterRow}, column {betterColumn} would have stopped that attack.',
  losingWinMove:
    '{mark} in row {row}, column {column} loses, and missed a win in row {betterRow}, column {betterColumn}.',
  lostMove: '{mark} in row {row}, column {column}: the game was already lost.',
  undefendedMove: '{mark} in row {row}, column {column} loses, and no defence was found.',
  missedWinMove:
    '{mark} in row {row}, column {column} missed a win in row {betterRow}, column {betterColumn}.',
  slowWinMove:
    '{mark} in row {row}, column {column} still wins, but could have won at once in row {betterRow}, column {betterColumn}.',
  deepWin: 'It takes up to {count} moves.',
  noMistake: 'No mistakes in this game.',
  youMadeNoMistake: 'You made no mistakes.',
  noMistakeFound: 'No clear mistake was found.',
  mistake: 'mistake',
  better: 'better move',
  why: 'Why?',
  whyLine: '{mark} can force a win from here, like this.',
  foreseen: 'move {count} of what could follow',
  tryAgain: 'Try again',
  practice: 'Practice: the score stays as it is',
  mayBeLost: 'This game may be lost all the same.',
  backToReview: 'Back to review',

  variant: 'Game',
  classic: 'Classic',
  vanishing: 'Vanishing',
  misere: 'Misère',
  close: 'Close',
};

export type Messages = Readonly<typeof required & Partial<typeof optional>>;

export default { ...required, ...optional } as Required<Messages>;

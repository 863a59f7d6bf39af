/** Every string of the game. A word in braces is filled in; each message is whole by itself. */
const en = {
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

  youMoved: 'You played {mark} in row {row}, column {column}.',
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

  newMatch: 'Changing these starts a new match',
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
  xName: 'Name for X',
  oName: 'Name for O',
};

export type Messages = Readonly<typeof en>;

export default en as Messages;

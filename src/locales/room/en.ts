/** Every string of a room. A word in braces is filled in; each message is whole by itself. */
const messages = {
  invite: 'Play a friend',
  name: 'Your name',
  join: 'Join',
  link: 'Link',
  copy: 'Copy',
  share: 'Share',
  rematch: 'Rematch',
  takeback: 'Take back',
  accept: 'Accept',
  decline: 'Decline',
  resign: 'Resign',
  sure: 'Sure?',
  free: 'Free the seat',
  leave: 'Leave',

  connecting: 'Connecting…',
  invited: '{name} invites you to play.',
  waiting: 'Send this link to a friend.',
  playing: 'You play {mark}.',
  watching: 'You are watching.',
  reconnecting: 'No connection. Trying again…',

  joined: '{name} has joined.',
  away: '{name} is away.',
  bothAway: 'Both players are away.',
  asksRematch: '{name} asks for a rematch.',
  asksTakeback: '{name} asks to take back a move.',
  asked: 'You have asked. No answer yet.',
  declined: '{name} says no.',
  rematched: 'The rematch begins.',
  takenBack: 'The move is taken back.',
  resigned: '{name} resigns. New game.',
  youResigned: 'You resign. New game.',
  resignAgain: 'Press again to resign.',
  copied: 'Link copied.',
  notCopied: 'Copy the selected link yourself.',

  unreachable: 'The server cannot be reached.',
  noRoom: 'This room does not exist, or has expired.',
  signIn: 'Sign in to play.',
  full: 'This room is full.',
  tooFast: 'Too many requests. Wait a little.',
  fault: 'Something went wrong on the server.',
};

export type RoomMessages = Readonly<typeof messages>;

export default messages as RoomMessages;

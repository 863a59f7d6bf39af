/** Every string of a room. A word in braces is filled in; each message is whole by itself. */
const messages = {
  invite: 'Play a friend',
  name: 'Your name',
  join: 'Join',
  // A button, for a player who has opened their game in another browser.
  claim: 'I am {name}',
  link: 'Link',
  copy: 'Copy',
  share: 'Share',
  rematch: 'Rematch',
  // Buttons in a row of three on a phone, from here to `resign`: keep them short.
  otherRules: 'Other rules',
  takeback: 'Take back',
  accept: 'Accept',
  // Lets another browser into a seat.
  admit: 'Let in',
  decline: 'Decline',
  resign: 'Resign',
  sure: 'Sure?',
  leave: 'Leave',

  games: 'Your games',
  // Each game's line has the opponent's name or `invitation`, and one of the next four.
  invitation: 'Invitation',
  yourTurn: 'Your turn',
  theirTurn: 'Their turn',
  over: 'Game over',
  unjoined: 'Nobody has joined',
  drop: 'Remove from the list: {name}',

  connecting: 'Connecting…',
  invited: '{name} invites you to play.',
  waiting: 'Send this link to a friend.',
  // About the link. {time} is a date with a time of day.
  expires: 'It works until {time}.',
  playing: 'You play {mark}.',
  watching: 'You are watching.',
  reconnecting: 'No connection. Trying again…',

  joined: '{name} has joined.',
  away: '{name} is away.',
  left: '{name} has left.',
  bothAway: 'Both players are away.',
  asksRematch: '{name} asks for a rematch.',
  // {game} is the board's word for Classic, Vanishing or Misère.
  asksRules:
    '{name} asks for a rematch with other rules: {game}, {size} × {size}, {count} in a row.',
  asksTakeback: '{name} asks to take back a move.',
  askedRematch: 'You have asked for a rematch.',
  askedRules: 'You have asked for a rematch: {game}, {size} × {size}, {count} in a row.',
  askedTakeback: 'You have asked to take back your move.',
  lapsed: '{name} has played on, so your move stays.',
  declined: '{name} says no.',
  rematched: 'The rematch begins.',
  takenBack: 'The move is taken back.',
  resignSure: 'Do you give this game up?',
  unsent: 'Your move is not sent yet.',
  youLeft: 'You have left the room.',
  youLeftUnsent: 'You have left the room, and your last move may not have been sent.',
  restored: 'The server has gone back to an earlier state of this room.',
  copied: 'Link copied.',
  notCopied: 'Copy the selected link yourself.',

  asksSeat: 'Someone asks to play as {name} in another browser.',
  claimed: 'Now answer this request in the browser where {name} plays.',
  // {name} is the opponent, who may answer while the seat's own browser is away.
  claimedAway: 'Waiting for {name} to let you in.',
  claimDeclined: 'Your request for the seat was declined.',
  shared: 'Another browser now holds your seat too.',

  // The title of a hidden tab.
  moved: 'Your turn: {name} has moved.',
  ended: 'The game is over.',

  unreachable: 'The server cannot be reached.',
  noRoom: 'This room does not exist, or has expired.',
  signIn: 'Sign in to play.',
  full: 'This room is full.',
  tooFast: 'Too many requests. Wait a little.',
  fault: 'Something went wrong on the server.',
};

export type RoomMessages = Readonly<typeof messages>;

export default messages as RoomMessages;

/** Every string of a room. A word in braces is filled in; each message is whole by itself. */
const messages = {
  invite: 'Play a friend',
};

export type RoomMessages = Readonly<typeof messages>;

export default messages as RoomMessages;

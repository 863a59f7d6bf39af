// The page on which a player has a game of their own reviewed.
import { read, REVIEW } from './contents.mjs';

export const reviewPage = () => ({
  ...REVIEW,
  kind: 'tool',
  head: `<link rel="stylesheet" href="review.css">
    <script src="tic-tac-toe.js" defer></script>
    <script src="review.js" defer></script>`,
  body: read(REVIEW.file),
});

// The budgets of hints, reviews and puzzles. They are in nodes, not time, so that every machine
// gives the same answer.

/** How many moves are checked for a defence, and how many of those that hold are kept. */
export const DEFENCES_TRIED = 40;
export const DEFENCES_KEPT = 3;
/** For a whole review, which spends it from the last move back. */
export const REVIEW_BUDGET = 240_000;
/** For one proof about a hint, a puzzle's move or a move that decided a game. */
export const CLOSE_LOOK = 20_000;
/** For one proof about any other move of a review. */
export const GLANCE = 1000;
/** For one proof, while a puzzle's hint tries many moves. */
export const SHORT_LOOK = 3000;
/** The budget for one position, as a multiple of that for one proof. */
export const LOOKS = 6;
/** How many of a defender's threats in a row are followed, to see if they only put a loss off. */
export const THREATS_FOLLOWED = 3;

/** The network's visits for each position of a review, and for a hint or a move in doubt. */
export const GLANCE_VISITS = 80;
export const CLOSE_VISITS = 1500;
/** How many positions of one review get that close a look. */
export const CLOSE_POSITIONS = 7;

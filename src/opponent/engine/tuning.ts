// The numbers that shape `hard`, all tuned on 15×15 with five in a row. None can change a proven
// result. To try another value, play `npm run bench -- strength` before and after.

// What a position is worth. Tuned by self-play; a fit to the results of 2,000 games did no better.

/** What a span is worth, by how many marks it lacks. */
export const SPAN_WORTH = [0, 400, 250, 96, 20, ...Array<number>(11).fill(1)];
/** How much more a cell counts for the side that moves next. */
export const TEMPO = 1.7;

// Which moves the search tries. Compared in matches of 200 or 300 games at a tenth of the budget or
// less. Such a match shows only large effects, so nearby values do as well.

/** How much blocking counts beside building, when moves are put in order. */
export const DEFENCE = 0.75;
/** How many of the most urgent moves are tried at the root. */
export const ROOT_WIDTH = 16;
/** And further down, plus one for each move of depth that is left. */
export const WIDTH = 4;
/** Moves after this many get a shallower look first. */
export const FAVOURITES = 3;
/** How much of a lead the other side may hope to undo with each move of depth. */
export const MARGIN = 8000;
/** How far past its depth the search follows a run of threats. */
export const THREAT_DEPTH = 4;
/** A threat that is less urgent than this is a last resort. Blocking counts less there. */
export const PROMISING = 470;
export const THREAT_DEFENCE = 0.3;
/** The most that chance adds to a move's score: enough to vary play, never to change a result. */
export const LUCK = 125;

// Which threats the prover tries first. Chosen for the fewest nodes on 331 wins from self-play
// games, of which it proves 324 within 10,000 nodes.

/** How many threats are tried from a position. */
export const PROOF_WIDTH = 12;
/** Two spans that lack three marks: the least that can make an open three. */
export const THREAT_WORTH = 192;
/** A threat's effort is guessed as the square of this over its cell's worth. */
export const EFFORT_SCALE = 2000;
/** How many times easier it is if it builds on the threat before, or has won in another line. */
export const FOLLOW_UP = 2;
export const WON_BEFORE = 4;
/** The share of that guess that stays when the threat has been looked into. */
export const TOLL = 0.15;
/** How many times harder than the runner-up a line may look before it is put aside. */
export const PATIENCE = 1.2;

// Budgets are in nodes, not time, so that a seed gives the same move on any machine.

/** For the search. */
export const NODE_BUDGET = 70_000;
/** For the proof of a win. That of a loss gets three times as much. */
export const PROOF_BUDGET = 7000;
/** If the search's choice loses: how many moves are checked, to find how many that do not. */
export const DEFENCES_TRIED = 40;
export const DEFENCES_KEPT = 3;

// The budgets of hints, reviews and puzzles. They change no move of `hard`.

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

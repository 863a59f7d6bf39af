export const GOALS = ['win', 'hold'] as const;

/** What a puzzle asks of the side to move. */
export type Goal = (typeof GOALS)[number];

import type { GameSnapshot } from '../../match/actor.js';
import type { Match } from '../../match/match.js';
import type { Settings } from '../../match/settings.js';
import type { Game } from '../../rules/game.js';
import type { FocusController } from '../focus.js';
import type { HintController } from '../hint.js';
import type { Wording } from '../wording.js';

/** What the views draw from, and what they send the player's input to. */
export interface View {
  readonly snapshot: GameSnapshot;
  readonly game: Game;
  readonly settings: Settings;
  readonly words: Wording;
  readonly match: Match;
  readonly focus: FocusController;
  readonly hint: HintController;
  readonly isPanelOpen: boolean;
  togglePanel(): void;
  restart(): void;
}

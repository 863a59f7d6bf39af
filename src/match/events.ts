import type { ChangeReason, GameEmitted, GameState, Score } from '../machine/types.js';
import type { Game } from '../rules/game.js';
import type { PanelSettings } from './settings.js';

export interface GameChangeDetail {
  readonly reason: ChangeReason;
  readonly state: GameState;
  readonly game: Game;
  readonly score: Score;
}

export interface SettingsChangeDetail {
  readonly settings: PanelSettings;
}

export type MatchEvent =
  | GameEmitted
  | { type: 'game-change'; detail: GameChangeDetail }
  | { type: 'settings-change'; detail: SettingsChangeDetail };

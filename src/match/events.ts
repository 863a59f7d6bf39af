import type { GameEmitted } from '../machine/types.js';
import type { PanelSettings } from './settings.js';

export interface SettingsChangeDetail {
  readonly settings: PanelSettings;
}

export type MatchEvent = GameEmitted | { type: 'settings-change'; detail: SettingsChangeDetail };

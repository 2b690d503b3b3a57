import { DEFAULT_SETTINGS } from '../../shared/settings';
import { VEGAS } from '../../shared/tables';
import { dealt } from '../engine/testing';
import { emptyGame, type SavedGame } from './format';

/** A 10 and a 7 against a 9, with the bet staked out of $100. */
export const gameInMidHand = (bet = 10_00): SavedGame => ({
  ...emptyGame(),
  settings: { ...DEFAULT_SETTINGS, speechRate: 200, registeredTo: 'Zoë' },
  tables: { vegas: dealt(VEGAS.rules, 'T 9 7 K', bet).state },
});

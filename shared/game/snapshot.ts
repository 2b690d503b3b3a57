import type { Challenge } from '../career/challenges';
import type { Currency } from './money';
import type { GameEvent, Refusal } from './play';
import type { Settings } from './settings';
import type { Table } from './tables';
import type { TableView } from './view';

/** All that the renderer draws from. */
export interface Snapshot {
  table: Table;
  tables: Table[];
  view: TableView;
  practice: boolean;
  challenge: Challenge | null;
  currency: Currency;
  gesturePlay: boolean;
  settings: Settings;
  /** The saved game is behind the one on screen. */
  unsaved: boolean;
  /** The record has been cleared since the game was opened. */
  canUndoClear: boolean;
}

export interface Update {
  snapshot: Snapshot;
  events: GameEvent[];
  refusal?: Refusal;
  /** The player has just sat down at this table, or at a new game on it. */
  arrived?: true;
}

/** Only if the player has asked: for that, or for Gesture Play at a table that starts without it. */
export function mouseMakesGestures({ table, gesturePlay, settings }: Snapshot): boolean {
  const choiceOf = (choices: Record<string, boolean>): boolean | undefined =>
    Object.hasOwn(choices, table.id) ? choices[table.id] : undefined;
  const asked =
    choiceOf(settings.mouseGestures) ?? (!table.gesturePlay && choiceOf(settings.gesturePlay) === true);
  return gesturePlay && asked;
}

/** The table's limit would stop the player from betting all that they have. */
export const limitHolds = ({ table, view }: Snapshot): boolean =>
  table.purse.most * (view.spot === null ? view.seating.spots : 1) < view.bankroll + view.bet;

/** The Daily Deal states its hands, however the player trains. */
export const isAsInCasino = ({ settings, challenge }: Snapshot): boolean =>
  settings.asInCasino && challenge?.kind !== 'daily';

/** As in a casino, totals are called only when the round is settled. */
export const hidesTotals = (game: Snapshot): boolean => isAsInCasino(game) && game.view.phase !== 'over';

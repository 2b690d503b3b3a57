import { COMMANDS, type CommandId } from '../../shared/commands';
import { STAKING_ACTIONS, type Command } from '../../shared/play';
import type { Suspense } from '../session/stage';

/** Clicks closer together than this are one double-click. The system's own limit can be long enough to take in two that were meant. */
const DOUBLE_CLICK_MS = 400;

/** Each click on one of these counts, as when a $10 bet is two quick clicks on the $5 chip. */
const repeats = (id: CommandId): boolean => id === 'undoChip' || COMMANDS[id].sends?.type === 'addChip';

const STAKING: readonly (Command['type'] | undefined)[] = [
  ...STAKING_ACTIONS,
  'addChip',
  'repeatBet',
  'allIn',
  'deal',
];

/** Tells the clicks that play from those that only hurry the dealer, or only finish a double-click. */
export class Clicks {
  private last = { at: -Infinity, mayRepeat: true };

  /** `hurried` is what the dealer had left to show when the press came. */
  plays(
    id: CommandId | undefined,
    { detail, timeStamp }: Pick<MouseEvent, 'detail' | 'timeStamp'>,
    hurried: Suspense,
  ): boolean {
    // A key or a screen reader made this click.
    if (detail === 0) return id !== undefined;
    const finishesDouble = detail > 1 && timeStamp - this.last.at < DOUBLE_CLICK_MS && !this.last.mayRepeat;
    const move = id && COMMANDS[id].sends?.type;
    const isBlind = hurried === 'deal' ? move !== undefined : hurried && STAKING.includes(move);
    const plays = id !== undefined && !finishesDouble && !isBlind;
    this.last = { at: timeStamp, mayRepeat: plays && repeats(id) };
    return plays;
  }
}

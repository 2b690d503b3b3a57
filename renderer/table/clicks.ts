import { COMMANDS, type CommandId } from '../../shared/commands';
import { STAKING_ACTIONS, type Command } from '../../shared/play';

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

  /** `hurried` is whether the press came while the dealer had something left to show. */
  plays(
    id: CommandId | undefined,
    { detail, timeStamp }: Pick<MouseEvent, 'detail' | 'timeStamp'>,
    hurried: boolean,
  ): boolean {
    // A key or a screen reader made this click.
    if (detail === 0) return id !== undefined;
    const finishesDouble = detail > 1 && timeStamp - this.last.at < DOUBLE_CLICK_MS && !this.last.mayRepeat;
    const plays =
      id !== undefined && !finishesDouble && !(hurried && STAKING.includes(COMMANDS[id].sends?.type));
    this.last = { at: timeStamp, mayRepeat: plays && repeats(id) };
    return plays;
  }
}

import { CHIP_COMMANDS } from '../../shared/commands';
import type { Cents } from '../../shared/money';
import type { Cue } from '../session/stage';
import { chipStacks } from './chips';
import { prop, shift, type Flights } from './flights';

const LINE = '.bet-line';
const BESIDE_FIGURE = '.bet-line .spot';
const DEALER = '.dealer';

/** The chip's own place in the tray, or the tray's middle for a mixed amount. */
function trayOf(amount: Cents): string {
  const chip = CHIP_COMMANDS.find((each) => each.amount === amount);
  return chip ? `[data-command=${chip.id}]` : '.tray';
}

export function moveChips(flights: Flights, { event, before, after }: Cue): void {
  const slide = (amount: Cents, from: string, to: string, duration = 160): void => {
    if (amount <= 0) return;
    const start = flights.middleOf(from);
    const frames = [{ translate: '0 0' }, { translate: shift(start, flights.middleOf(to)) }];
    flights.fly(prop(chipStacks(amount), start), frames, flights.timing(duration));
  };
  const staked = after.bet - before.bet;
  if (event.type === 'gift') slide(event.amount, DEALER, '.tray');
  else if (event.type === 'settled') {
    const lost = Math.max(0, -(after.net ?? 0));
    slide(lost, BESIDE_FIGURE, DEALER, 300);
    slide(before.bet - lost, BESIDE_FIGURE, '.tray', 300);
    slide(after.net ?? 0, DEALER, '.tray', 300);
  } else if (staked > 0) slide(staked, trayOf(staked), LINE);
  else slide(-staked, LINE, trayOf(-staked));
}

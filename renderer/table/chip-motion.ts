import { CHIP_COMMANDS } from '../../shared/commands';
import type { Cents } from '../../shared/money';
import { STAKING_ACTIONS } from '../../shared/play';
import type { TableView } from '../../shared/view';
import { chipStacks } from './chips';
import { fly, middleOf, prop, shift, timing } from './stage';
import type { Cue } from './timeline';

const LINE = '.bet-line';
const BESIDE_FIGURE = '.bet-line .spot';
const DEALER = '.dealer';

/** The chip's own place in the tray, or the tray's middle for a mixed amount. */
function trayOf(amount: Cents): string {
  const chip = CHIP_COMMANDS.find((each) => each.amount === amount);
  return chip ? `[data-command=${chip.id}]` : '.tray';
}

function slide(amount: Cents, from: string, to: string, at: number, { waits = false } = {}): void {
  const start = middleOf(from);
  const frames = [
    { opacity: Number(waits), translate: '0 0' },
    { opacity: 1, offset: 0.001 },
    { opacity: 1, translate: shift(start, middleOf(to)) },
  ];
  if (amount > 0) fly(prop(chipStacks(amount), start), frames, timing(at, waits ? 300 : 160));
}

function pay({ hands, insurance, net }: TableView, at: number): void {
  const stakes = hands.reduce((sum, { stake }) => sum + stake, insurance?.cost ?? 0);
  const lost = Math.max(0, -(net ?? 0));
  // The view has the line empty already, so its stakes wait beside the figure until they are settled.
  slide(lost, BESIDE_FIGURE, DEALER, at, { waits: true });
  slide(stakes - lost, BESIDE_FIGURE, '.tray', at, { waits: true });
  slide(net ?? 0, DEALER, '.tray', at + 1);
}

export function moveChips({ event, at }: Cue, view: TableView): void {
  if (event.type === 'bet' && event.change > 0) slide(event.change, trayOf(event.change), LINE, at);
  else if (event.type === 'bet') slide(-event.change, LINE, trayOf(-event.change), at);
  else if (event.type === 'gift') slide(event.amount, DEALER, '.tray', at);
  else if (event.type === 'settled') pay(view, at);
  else if (event.type === 'acted' && STAKING_ACTIONS.includes(event.action)) {
    slide(event.action === 'insure' ? (view.insurance?.cost ?? 0) : view.lastBet, '.tray', LINE, at);
  }
}

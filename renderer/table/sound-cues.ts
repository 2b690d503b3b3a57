import { CHIPS } from '../../shared/money';
import { STAKING_ACTIONS, type GameEvent } from '../../shared/play';
import type { TableView } from '../../shared/view';
import type { Sound } from '../session/devices';

function resultSound({ net, hands }: TableView): Sound | null {
  const outcomes = hands.map(({ result }) => result?.outcome);
  if (!net) return 'push';
  if (net > 0) return outcomes.find((outcome) => outcome === 'blackjack' || outcome === 'charlie') ?? 'win';
  // A bust has been heard already.
  return outcomes.every((outcome) => outcome === 'bust') ? null : 'lose';
}

export function soundOf(event: GameEvent, view: TableView): Sound | null {
  switch (event.type) {
    case 'bet':
      return event.change < 0
        ? 'chipsBack'
        : `chip${CHIPS.findLast((chip) => chip <= event.change) ?? CHIPS[0]}`;
    case 'acted':
      return STAKING_ACTIONS.includes(event.action) ? 'chip2500' : null;
    case 'closed':
      return event.why === 'bust' ? 'bust' : null;
    case 'turn':
      return view.hands.length > 1 ? 'turn' : null;
    case 'settled':
      return resultSound(view);
    default:
      return PLAIN[event.type] ?? null;
  }
}

const PLAIN: Partial<Record<GameEvent['type'], Sound>> = {
  cleared: 'sweep',
  card: 'card',
  holeDealt: 'card',
  holeTurned: 'flip',
  insuranceOffered: 'question',
  shuffled: 'shuffle',
  gift: 'gift',
};

/** From -1 at the left ear to 1 at the right: split hands sit where they are on the table. */
export function panOf(event: GameEvent, { hands }: TableView): number {
  if (!('hand' in event) || event.hand === 'dealer' || hands.length < 2) return 0;
  return 0.8 * ((2 * event.hand) / (hands.length - 1) - 1);
}

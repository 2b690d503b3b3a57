import { CHIPS } from '../../shared/money';
import { STAKING_ACTIONS } from '../../shared/play';
import type { TableView } from '../../shared/view';
import type { Beat } from '../session/beats';
import type { Sound } from '../session/devices';

function resultSound({ net, hands }: TableView): Sound | null {
  const outcomes = hands.map(({ result }) => result?.outcome);
  if (!net) return 'push';
  if (net > 0) return outcomes.find((outcome) => outcome === 'blackjack' || outcome === 'charlie') ?? 'win';
  // A bust has been heard already.
  return outcomes.every((outcome) => outcome === 'bust') ? null : 'lose';
}

export function soundOf(beat: Beat, view: TableView): Sound | null {
  switch (beat.type) {
    case 'bet':
      return beat.change < 0
        ? 'chipsBack'
        : `chip${CHIPS.findLast((chip) => chip <= beat.change) ?? CHIPS[0]}`;
    case 'acted':
      return STAKING_ACTIONS.includes(beat.action) ? 'chip2500' : null;
    case 'closed':
      return beat.why === 'bust' ? 'bust' : null;
    case 'turn':
      return view.hands.length > 1 ? 'turn' : null;
    case 'decided':
      return resultSound(view);
    case 'paid':
      return (view.net ?? 0) > 0 ? 'chip2500' : null;
    default:
      return PLAIN[beat.type] ?? null;
  }
}

const PLAIN: Partial<Record<Beat['type'], Sound>> = {
  cleared: 'sweep',
  card: 'card',
  otherCard: 'card',
  trophy: 'gift',
  holeDealt: 'card',
  lifted: 'flip',
  insuranceOffered: 'question',
  peeked: 'peek',
  riffled: 'shuffle',
  cleanedOut: 'broke',
  gift: 'gift',
};

/** From -1 at the left ear to 1 at the right: split hands sit where they are on the table. */
export function panOf(beat: Beat, { hands }: TableView): number {
  if (!('hand' in beat) || beat.hand === 'dealer' || beat.type === 'otherCard' || hands.length < 2) return 0;
  return 0.8 * ((2 * beat.hand) / (hands.length - 1) - 1);
}

import { CHIPS } from '../../shared/game/money';
import type { GameEvent } from '../../shared/game/play';
import { isOwn, ownHands, type TableView } from '../../shared/game/view';
import { isBigWin, type Beat } from '../session/beats';
import type { Sound } from '../session/devices';

export function resultSound(view: TableView): Sound {
  const outcomes = ownHands(view).map(({ result }) => result?.outcome);
  if (!view.net) return 'push';
  if (view.net > 0)
    return outcomes.find((outcome) => outcome === 'blackjack' || outcome === 'charlie') ?? 'win';
  return outcomes.every((outcome) => outcome === 'bust') ? 'bust' : 'lose';
}

/** The turn has come to another hand, or to another person. */
export function changesHand(view: TableView, events: readonly GameEvent[]): boolean {
  const [acted, turn] = [
    events.find((event) => event.type === 'acted'),
    events.findLast((event) => event.type === 'turn'),
  ];
  if (!turn) return false;
  if (!acted || events.some(({ type }) => type === 'dealt'))
    return view.phase === 'betting' || ownHands(view).length > 1;
  return acted.action === 'split' || acted.at.seat !== turn.at.seat || acted.at.hand !== turn.at.hand;
}

const PLAIN = {
  cleared: 'sweep',
  card: 'card',
  trophy: 'gift',
  holeDealt: 'card',
  lifted: 'flip',
  insuranceOffered: 'question',
  peeked: 'peek',

  cleanedOut: 'broke',
  gift: 'gift',
  ...{
    // These three are vital, and are sounded in their own way.
    decided: null,
    turn: null,
    riffled: null,
    seated: null,
    spotChosen: null,
    reward: null,
    ended: null,
    dealt: null,
    counted: null,
    holeTurned: null,
    collected: null,
    settled: null,
    shuffled: null,
    scored: null,
  },
} as const;

export function soundOf(beat: Beat, view: TableView): Sound | null {
  switch (beat.type) {
    case 'bet':
      return beat.change < 0
        ? 'chipsBack'
        : `chip${CHIPS.findLast((chip) => chip <= beat.change) ?? CHIPS[0]}`;
    case 'acted':
      return beat.stake > 0 ? 'chip2500' : null;
    case 'closed':
      return isOwn(view, beat.at) && beat.why === 'bust' ? 'bust' : null;

    case 'paid':
      return isBigWin(view) ? 'bigWin' : (view.net ?? 0) > 0 ? 'chip2500' : null;
    default:
      return PLAIN[beat.type];
  }
}

/** From -1 at the left ear to 1 at the right: each hand is heard from where it lies, and a bet from the hand that it goes on. */
export function panOf(beat: Beat, { seats, spot }: TableView): number {
  const own = seats.flatMap(({ own }, seat) => (own ? seat : []));
  const betOn = spot === null ? (Math.min(...own) + Math.max(...own)) / 2 : (own[spot] ?? 0);
  const at =
    'at' in beat
      ? beat.at
      : beat.type === 'bet' || beat.type === 'paid'
        ? { seat: betOn, hand: 0 }
        : 'dealer';
  const widths = seats.map(({ hands }) => Math.max(hands.length, 1));
  const before = (seat: number): number =>
    widths.slice(0, seat).reduce((sum, width) => sum + width, seat % 1);
  const last = before(seats.length) - 1;
  return at === 'dealer' || last === 0 ? 0 : 0.8 * ((2 * (before(at.seat) + at.hand)) / last - 1);
}

import type { GameEvent } from '../../shared/play';
import { ghostOf, rectOf } from '../mac/screen';
import { cardPicture, cellOf } from '../parts/cards';
import { prop, shift, type Flights, type Point } from './flights';

const RIFFLED_CARDS = 12;

const cardAt = (hand: number | string, index: number): string =>
  `[data-hand="${hand}"] .card:nth-of-type(${index + 1})`;

/** Where each card is now, under the selector that will find it once the event is shown. */
export function notePlaces(flights: Flights, event: GameEvent): Map<string, Point> {
  const splitHand = event.type === 'acted' && event.action === 'split' ? event.hand : Infinity;
  const places = new Map<string, Point>();
  for (const hand of flights.all('[data-hand]')) {
    const name = hand.dataset.hand ?? '';
    hand.querySelectorAll('.card').forEach((card, index) => {
      const leaves = Number(name) === splitHand && index === 1;
      const movesOver = leaves || Number(name) > splitHand;
      places.set(cardAt(movesOver ? Number(name) + 1 : name, leaves ? 0 : index), rectOf(card));
    });
  }
  return places;
}

export function slideToNewPlaces(flights: Flights, places: Map<string, Point>): void {
  // All are measured before any moves, since each change between two measurements costs a layout.
  const moves = [...places].flatMap(([selector, from]) => {
    const card = flights.one(selector);
    return card ? [{ card, offset: shift(rectOf(card), from) }] : [];
  });
  for (const { card, offset } of moves)
    if (offset !== '0px 0px') card.animate({ translate: [offset, '0 0'] }, flights.timing(130));
}

export function dealCard(flights: Flights, hand: number | 'dealer', index: number): void {
  const offset = shift(flights.middleOf(cardAt(hand, index)), flights.middleOf('.shoe-corner'));
  flights
    .one(cardAt(hand, index))
    ?.animate({ translate: [offset, '0 0'], scale: [0.5, 1] }, flights.timing(160));
}

export function flipHoleCard(flights: Flights): void {
  const card = flights.one(cardAt('dealer', 1));
  if (!card) return;
  const back = `${-cellOf(null).column * card.offsetWidth}px 0`;
  const face = getComputedStyle(card).backgroundPosition;
  const frames = {
    transform: ['scaleX(1)', 'scaleX(0)', 'scaleX(0)', 'scaleX(1)'],
    backgroundPosition: [back, back, face, face],
    offset: [0, 0.5, 0.5, 1],
  };
  card.animate(frames, flights.timing(200));
}

export function sweepCards(flights: Flights): void {
  const corner = rectOf(flights.one('.felt') ?? document.body);
  const ghosts = flights.all('.fan .card').map((card) => ({
    ghost: ghostOf(card),
    away: shift(rectOf(card), { x: corner.x - 80, y: corner.y }),
  }));
  for (const { ghost, away } of ghosts)
    flights.fly(ghost, [{ translate: '0 0' }, { translate: away }], flights.timing(160));
}

/** Two halves of the pack fall together in the middle of the felt, and go back to the shoe. */
export function riffle(flights: Flights): void {
  const middle = flights.middleOf('.middle');
  const home = shift(middle, flights.middleOf('.shoe-corner'));
  for (let index = 0; index < RIFFLED_CARDS; index++) {
    const apart = `${index % 2 === 0 ? -46 : 46}px ${-index}px`;
    const together = `0 ${-index}px`;
    const falls = 0.1 + (0.5 * index) / RIFFLED_CARDS;
    const frames = [
      { translate: apart },
      { translate: apart, offset: falls },
      { translate: together, offset: falls + 0.12 },
      { translate: together, offset: 0.8 },
      { translate: home },
    ];
    flights.fly(prop(cardPicture(null, 'small'), middle), frames, {
      ...flights.timing(800),
      easing: 'linear',
    });
  }
}

import type { GameEvent } from '../../shared/play';
import { ghostOf, rectOf } from '../mac/screen';
import { cardPicture, cellOf } from './cards';
import { all, fly, holdBack, middleOf, move, one, prop, shift, timing, type Point } from './stage';

const RIFFLED_CARDS = 12;

const cardAt = (hand: number | string, index: number): string =>
  `[data-hand="${hand}"] .card:nth-of-type(${index + 1})`;

/** Where each card is now, under the selector that will find it once the events have happened. */
export function notePlaces(events: readonly GameEvent[]): Map<string, Point> {
  const split = events.find((event) => event.type === 'acted' && event.action === 'split');
  const splitHand = split && 'hand' in split ? Number(split.hand) : Infinity;
  const places = new Map<string, Point>();
  for (const hand of all('[data-hand]')) {
    const name = hand.dataset.hand ?? '';
    hand.querySelectorAll('.card').forEach((card, index) => {
      const leaves = Number(name) === splitHand && index === 1;
      const movesOver = leaves || Number(name) > splitHand;
      places.set(cardAt(movesOver ? Number(name) + 1 : name, leaves ? 0 : index), rectOf(card));
    });
  }
  return places;
}

export function slideToNewPlaces(places: Map<string, Point>): void {
  for (const [selector, from] of places) {
    const card = one(selector);
    const offset = card && shift(rectOf(card), from);
    if (card && offset !== '0px 0px') move(card, { translate: [`${offset}`, '0 0'] }, timing(0, 130));
  }
}

export function dealCard(hand: number | 'dealer', index: number, at: number): void {
  const card = one(cardAt(hand, index));
  if (!card) return;
  const offset = shift(middleOf(cardAt(hand, index)), middleOf('.shoe-corner'));
  move(card, { translate: [offset, '0 0'], scale: [0.5, 1] }, timing(at, 170));
  holdBack([card, ...all(`[data-hand="${hand}"] .total`)], at);
  holdBack(all(`[data-hand="${hand}"] .result`), at + Number(timing(0, 170).duration));
}

export function flipHoleCard(at: number): void {
  const card = one(cardAt('dealer', 1));
  if (!card) return;
  const back = `${-cellOf(null).column * card.offsetWidth}px 0`;
  const face = getComputedStyle(card).backgroundPosition;
  const frames = {
    transform: ['scaleX(1)', 'scaleX(0)', 'scaleX(0)', 'scaleX(1)'],
    backgroundPosition: [back, back, face, face],
    offset: [0, 0.5, 0.5, 1],
  };
  move(card, frames, timing(at, 200));
}

export function sweepCards(): void {
  const corner = rectOf(one('.felt') ?? document.body);
  for (const card of all('.fan .card')) {
    const away = shift(rectOf(card), { x: corner.x - 80, y: corner.y });
    fly(ghostOf(card), [{ translate: '0 0' }, { translate: away }], timing(0, 160));
  }
}

/** Two halves of the pack fall together in the middle of the felt, and go back to the shoe. */
export function riffle(at: number): void {
  const middle = middleOf('.middle');
  const home = shift(middle, middleOf('.shoe-corner'));
  holdBack(all('.shuffled'), at);
  for (let index = 0; index < RIFFLED_CARDS; index++) {
    const apart = `${index % 2 === 0 ? -46 : 46}px ${-index}px`;
    const together = `0 ${-index}px`;
    const falls = 0.1 + (0.5 * index) / RIFFLED_CARDS;
    const frames = [
      { opacity: 0, translate: apart },
      { opacity: 1, translate: apart, offset: 0.001 },
      { translate: apart, offset: falls },
      { translate: together, offset: falls + 0.12 },
      { translate: together, offset: 0.8 },
      { opacity: 1, translate: home },
    ];
    fly(prop(cardPicture(null, 'small'), middle), frames, { ...timing(at, 800), easing: 'linear' });
  }
}

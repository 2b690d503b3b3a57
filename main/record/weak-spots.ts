import { valueOf, type Card } from '../../shared/cards';
import { chartRowOf } from '../../shared/odds';
import type { CellMistakes } from '../../shared/record';
import type { Choice } from '../coach/judge';
import type { RoundEntry } from './entry';

/** A decision to be made off a full shoe. */
export type Situation = Omit<Choice, 'unseen'> & { up: Card };

/** The mistakes on one topic, with the latest as an example. The cost is in cents, not rounded. */
export interface WeakSpot {
  count: number;
  cost: number;
  example: Situation;
}

export type WeakSpots = Record<string, WeakSpot>;

const INSURANCE = 'insurance';

/** A topic is a cell of the strategy chart, or insurance. */
export function topicOf({ allowed, cards, up }: Situation): string {
  if (allowed.includes('insure')) return INSURANCE;
  const { kind, value } = chartRowOf(cards.map(valueOf), allowed.includes('split'));
  return `${kind} ${value} v ${valueOf(up)}`;
}

export function noteMistakes(spots: WeakSpots, round: RoundEntry, costs: readonly number[]): void {
  for (const [index, { allowed, cards, handCount }] of round.decisions.entries()) {
    const cost = costs[index];
    if (!cost) continue;
    const example = { allowed, cards, handCount, up: round.dealer[0] };
    const topic = topicOf(example);
    const before = spots[topic] ?? { count: 0, cost: 0 };
    spots[topic] = { count: before.count + 1, cost: before.cost + cost, example };
  }
}

export const chartCellsOf = (spots: WeakSpots): CellMistakes[] =>
  Object.entries(spots)
    .filter(([topic]) => topic !== INSURANCE)
    .map(([, { count, cost, example }]) => ({
      row: chartRowOf(example.cards.map(valueOf), example.allowed.includes('split')),
      up: valueOf(example.up),
      count,
      cost: Math.round(cost),
    }));

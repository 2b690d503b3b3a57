import type { Cents } from '../../shared/money';
import type { GameEvent } from '../../shared/play';
import type { TableView } from '../../shared/view';

/**
 * One step of what the stage shows: an event, or a part of one that the eye needs by itself. The hole card is
 * `lifted` before it is turned. A round is `decided`, the bet `paid` or swept, and the rest `collected`, before the
 * bankroll is settled. A pack is `riffled` before the shoe is full.
 */
export type Beat =
  GameEvent | { type: 'lifted' | 'decided' | 'paid' | 'collected' | 'cleanedOut' | 'riffled' };

const beats = (...types: Exclude<Beat, GameEvent>['type'][]): Beat[] => types.map((type) => ({ type }));

function leadUpTo({ type }: GameEvent, end: TableView): Beat[] {
  if (type === 'holeTurned') return beats('lifted');
  if (type === 'shuffled') return beats('riffled');
  if (type !== 'settled') return [];
  return beats('decided', 'paid', end.broke ? 'cleanedOut' : 'collected');
}

export const beatsOf = (events: readonly GameEvent[], end: TableView): Beat[] =>
  events.flatMap((event) => [...leadUpTo(event, end), event]);

/** All that was staked on a finished round. */
export const stakesIn = ({ hands, insurance }: TableView): Cents =>
  hands.reduce((sum, { stake }) => sum + stake, insurance?.cost ?? 0);

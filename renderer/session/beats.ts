import type { Cents } from '../../shared/game/money';
import type { GameEvent } from '../../shared/game/play';
import { CLOSURES } from '../../shared/game/tables';
import { ownHands, type TableView } from '../../shared/game/view';

/**
 * One step of what the stage shows: an event, or a part of one that the eye needs by itself. The hole card is
 * `lifted` before it is turned, and a card is `counted` once it has landed. A round is `decided`, the bet `paid` or
 * swept, and the rest `collected`, before the bankroll is settled. A pack is `riffled` before the shoe is full.
 */
export type Beat = GameEvent | { type: Step } | { type: 'counted'; dealersTurn: boolean };

type Step = 'lifted' | 'decided' | 'paid' | 'collected' | 'cleanedOut' | 'riffled' | 'ended';

const beats = (...types: Step[]): Beat[] => types.map((type) => ({ type }));

function leadUpTo({ type }: GameEvent, end: TableView): Beat[] {
  if (type === 'holeTurned') return beats('lifted');
  if (type === 'shuffled') return beats('riffled');
  if (type !== 'settled') return [];
  return beats('decided', 'paid', end.broke ? 'cleanedOut' : 'collected');
}

function followUp(event: GameEvent): Beat[] {
  if (event.type === 'card')
    return [{ type: 'counted', dealersTurn: event.at === 'dealer' && event.index > 0 }];

  return event.type === 'holeTurned' ? [{ type: 'counted', dealersTurn: true }] : [];
}

/** An ending comes last, so that it covers no trophy's banner. */
const LAST: Beat = { type: 'ended' };

export const beatsOf = (events: readonly GameEvent[], end: TableView): Beat[] => [
  ...events.flatMap((event) => [...leadUpTo(event, end), event, ...followUp(event)]),
  ...(events.some(({ type }) => type === 'scored') && isShut(end) ? [LAST] : []),
];

/** What a finished round gives back to the player: the stakes and the winnings. */
export const returnOf = (view: TableView): Cents =>
  ownHands(view).reduce((sum, { stake }) => sum + stake, (view.insurance?.cost ?? 0) + (view.net ?? 0));

/** A win that adds a fifth or more to the player's money. `view` is that of the round's end. */
export const isBigWin = ({ net, bankroll }: TableView): boolean =>
  net !== null && net > 0 && 5 * net >= bankroll - net;

/** The challenge is over. */
export const isShut = ({ refusals: { deal } }: TableView): boolean =>
  CLOSURES.some((code) => code === deal?.code);

import * as v from 'valibot';
import type { Trophy } from '../career/trophies';
import type { Reward } from '../career/venues';
import type { Card } from './cards';
import { CHIPS, type Cents } from './money';
import { SeatingSchema, SPOTS } from './seats';

/** The choices within a hand. */
export const PLAYS = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
export type Play = (typeof PLAYS)[number];

/** Everything that a player can decide during a round. */
export const ACTIONS = [...PLAYS, 'insure', 'decline'] as const;
export type Action = (typeof ACTIONS)[number];

/** The actions that put more money on the table. */
export const STAKING_ACTIONS: readonly Action[] = ['double', 'split', 'insure'];

/** The commands that carry no amount. */
export const MOVES = [
  ...ACTIONS,
  'undoChip',
  'clearBet',
  'repeatBet',
  'allIn',
  'deal',
  'nextRound',
  'getChips',
  'leaveShoe',
] as const;
export type Move = (typeof MOVES)[number];

export const CommandSchema = v.variant('type', [
  v.strictObject({ type: v.picklist(MOVES) }),
  v.strictObject({ type: v.literal('addChip'), amount: v.picklist(CHIPS) }),
  v.strictObject({ type: v.literal('removeChip'), amount: v.picklist(CHIPS) }),
  v.strictObject({ type: v.literal('setBet'), amount: v.pipe(v.number(), v.safeInteger()) }),
  // Counted from 0. With null, bets go on every hand again.
  v.strictObject({ type: v.literal('chooseSpot'), spot: v.nullable(v.picklist(SPOTS)) }),
  v.strictObject({ type: v.literal('seat'), seating: SeatingSchema }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

export type Phase = 'betting' | 'insurance' | 'playing' | 'over';

export const OUTCOMES = ['blackjack', 'charlie', 'win', 'push', 'lose', 'bust', 'surrender'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Refusal =
  | { code: 'funds'; purpose: 'bet' | 'double' | 'split'; need: Cents; have: Cents }
  | { code: 'fundsForSpots'; spots: number; need: Cents; have: Cents }
  | { code: 'overLimit' | 'underMinimum' | 'flatBet'; limit: Cents }
  | { code: 'noBetOnSpot'; spot: number }
  | { code: 'enoughChips'; below: Cents }
  | { code: 'doubleTotal'; least: number }
  | { code: 'splitLimit'; hands: number }
  | { code: 'firstTwoCards'; play: Play }
  | { code: 'recordBacklog'; rounds: number }
  | {
      code:
        | 'dealing'
        | 'roundInPlay'
        | 'insuranceFirst'
        | 'noHand'
        | 'roundOver'
        | 'tableClear'
        | 'noBet'
        | 'noLastBet'
        | 'noSuchSpot'
        | 'badBet'
        | 'noFreeChips'
        | 'fixedSeats'
        | 'fixedShoe'
        | 'visitOver'
        | 'dealOver'
        | 'dailyOver'
        | 'tournamentOver'
        | 'noSurrenderToAce'
        | 'noInsurance'
        | 'noSurrender'
        | 'notAPair'
        | 'unlikeTens'
        | 'noResplitAces'
        | 'splitAces'
        | 'noDoubleAfterSplit'
        | 'noSurrenderAfterSplit';
    };

/** A seat, counted from the left, and one of its hands. */
export interface Place {
  seat: number;
  hand: number;
}

export interface HandResult {
  outcome: Outcome;
  /** The winnings, without the stake. */
  net: Cents;
}

export type ClosingReason = 'bust' | 'charlie' | 'surrender' | 'twentyOne' | 'oneCard';

/** What a command did, in order, at any seat. `index` is a card's place in its hand. A round is `scored` for a challenge. */
export type GameEvent =
  | { type: 'bet'; how: 'addChip' | 'undoChip' | 'clearBet' | 'setBet'; change: Cents }
  | { type: 'cleared' }
  | { type: 'seated' }
  | { type: 'spotChosen' }
  | { type: 'dealt' }
  | { type: 'card'; at: Place | 'dealer'; index: number; card: Card }
  | { type: 'holeDealt' }
  | { type: 'holeTurned' }
  | { type: 'insuranceOffered' }
  | { type: 'peeked' }
  | { type: 'acted'; action: Action; at: Place; stake: Cents }
  | { type: 'closed'; at: Place; why: ClosingReason; result: HandResult | null }
  | { type: 'turn'; at: Place }
  | { type: 'settled' }
  | { type: 'shuffled'; discardsOnly: boolean }
  | { type: 'gift'; why: 'daily' | 'getChips'; amount: Cents }
  | { type: 'scored' }
  | { type: 'reward'; reward: Reward }
  | { type: 'trophy'; trophy: Trophy };

import * as v from 'valibot';
import { DECK, type Card } from '../../shared/cards';
import type { Cents } from '../../shared/money';
import { ACTIONS, PLAYS, type GameEvent, type Phase, type Play } from '../../shared/play';
import { RulesSchema, type Rules } from '../../shared/rules';
import { SeatingSchema } from '../../shared/seats';

// The state is declared as schemas because it is also the shape of a saved table. So a change here needs a new
// format: see docs/data.md.
const Amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Stake = v.pipe(Amount, v.minValue(100), v.multipleOf(100));
const Cards = v.array(v.picklist(DECK));
const Counts = v.pipe(v.array(Amount), v.length(10));

const HandSchema = v.object({
  spot: Amount,
  cards: v.pipe(Cards, v.minLength(2)),
  stake: Stake,
  doubled: v.boolean(),
  surrendered: v.boolean(),
  /** Its cards were shuffled back in, because every other card was on the table. */
  gathered: v.boolean(),
});

/** A choice that the player made, with what they knew at the time. */
const DecisionSchema = v.object({
  action: v.picklist(ACTIONS),
  allowed: v.array(v.picklist(ACTIONS)),
  hand: Amount,
  /** At that hand's spot. */
  handCount: Amount,
  cards: Cards,
  unseen: Counts,
});

export const RoundSchema = v.object({
  phase: v.picklist(['insurance', 'playing', 'over']),
  rules: RulesSchema,
  /** On each of the player's `spots`. */
  bet: Stake,
  spots: v.pipe(Amount, v.minValue(1)),
  insurance: Amount,
  hands: v.pipe(v.array(HandSchema), v.minLength(1), v.maxLength(12)),
  /** The hands of the computer's players, and all their plays in order. */
  others: v.array(HandSchema),
  othersPlays: v.array(v.picklist(PLAYS)),
  active: Amount,
  /** The up card, the hole card, then any draws. */
  dealer: v.tupleWithRest([v.picklist(DECK), v.picklist(DECK)], v.picklist(DECK)),
  /** Every card in the order that it left the shoe. With the decisions, it replays the round. */
  drawn: Cards,
  decisions: v.array(DecisionSchema),
  /** The cards that were unseen when the bet was made. */
  shoe: Counts,
});

const ShoeSchema = v.object({
  /** The next card is first. */
  cards: Cards,
  discards: Cards,
  /** The shoe ran dry inside this round, so it has passed the cut card whatever it holds now. */
  refilled: v.boolean(),
  /** The dealer draws from the bottom, so that the player's draws cannot change the dealer's. */
  twoEnded: v.boolean(),
});

export const TableStateSchema = v.object({
  /** The rules that the shoe was made for. */
  rules: RulesSchema,
  bankroll: Amount,
  seating: SeatingSchema,
  /** The chips on the bet line, in the order they were put down. They stand for the same on each of the player's spots. */
  line: v.array(Stake),
  lastBet: v.pipe(Amount, v.multipleOf(100)),
  shoe: ShoeSchema,
  /** A round that is over is only a picture: its cards are discarded and its money paid. */
  round: v.nullable(RoundSchema),
  /** The latest local date on which the table was open. */
  lastDay: v.nullable(v.pipe(v.string(), v.isoDate())),
});

export type Hand = v.InferOutput<typeof HandSchema>;
export type Decision = v.InferOutput<typeof DecisionSchema>;
export type Round = v.InferOutput<typeof RoundSchema>;
export type Shoe = v.InferOutput<typeof ShoeSchema>;
export type TableState = v.InferOutput<typeof TableStateSchema>;

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** How the computer's players choose. */
export type Policy = (rules: Rules, cards: readonly Card[], up: Card, allowed: readonly Play[]) => Play;

export interface Step {
  state: TableState;
  events: GameEvent[];
}

/** A step being built. Its state is a private copy, so the engine's parts change it in place. */
export interface Draft extends Step {
  random: Random;
  policy?: Policy;
}

const copyOf = (hand: Hand): Hand => ({ ...hand, cards: [...hand.cards] });

export function draftOf(state: TableState, random: Random, policy?: Policy): Draft {
  const { shoe, round } = state;
  const copy: TableState = {
    ...state,
    line: [...state.line],
    shoe: { ...shoe, cards: [...shoe.cards], discards: [...shoe.discards] },
    round: round && {
      ...round,
      hands: round.hands.map(copyOf),
      others: round.others.map(copyOf),
      othersPlays: [...round.othersPlays],
      dealer: [...round.dealer],
      drawn: [...round.drawn],
      decisions: [...round.decisions],
    },
  };
  return { state: copy, events: [], random, policy };
}

export const sum = (amounts: readonly number[]): number => amounts.reduce((total, each) => total + each, 0);

export const phaseOf = (state: TableState): Phase => state.round?.phase ?? 'betting';

export const openRound = ({ round }: TableState): Round | null => (round?.phase === 'over' ? null : round);

export function activeHand(round: Round): Hand {
  const hand = round.hands[round.active];
  if (!hand) throw new Error('The round has no active hand.');
  return hand;
}

/** In the order that they are played. */
export const everyHand = ({ others, hands }: Pick<Round, 'others' | 'hands'>): Hand[] => [
  ...others,
  ...hands,
];

/** One question covers all of the player's hands. */
export const insuranceCost = ({ bet, spots }: Round): Cents => (bet * spots) / 2;

export const stakesOf = (round: Round): Cents => round.insurance + sum(round.hands.map((hand) => hand.stake));

export function moneyOnTable(state: TableState): Cents {
  const round = openRound(state);
  return round ? stakesOf(round) : sum(state.line) * state.seating.spots;
}

export const moneyHeld = (state: TableState): Cents => state.bankroll + moneyOnTable(state);

export const cardsOnTable = (round: Round): Card[] => [
  ...round.dealer,
  ...everyHand(round).flatMap(({ cards, gathered }) => (gathered ? [] : cards)),
];

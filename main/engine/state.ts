// The state is declared as schemas because it is also the shape of a saved table. So a change here needs a new
// format: see docs/reference/formats.md.
import * as v from 'valibot';
import { DECK, type Card } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import { ACTIONS, PLAYS, type GameEvent, type Phase, type Play } from '../../shared/game/play';
import { RulesSchema, type Rules } from '../../shared/game/rules';
import { SEATS } from '../../shared/game/seats';

const Amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Stake = v.pipe(Amount, v.minValue(100), v.multipleOf(100));
const Bet = v.pipe(Amount, v.multipleOf(100));
const Cards = v.array(v.picklist(DECK));
const Counts = v.pipe(v.array(Amount), v.length(10));

const PlayerSchema = v.object({
  /** All but a person play by the policy. A regular buys more chips whenever they are needed, and a rival cannot. */
  kind: v.picklist(['person', 'regular', 'rival']),
  /** The money that is not on the table. */
  bankroll: Amount,
});

/** A seat between rounds. `player` is a place in the list of players, and one player may have several seats. */
const PlaceSettingSchema = v.object({
  player: Amount,
  /** The chips on its bet line, in the order they were put down. */
  line: v.array(Stake),
  lastBet: Bet,
});

const HandSchema = v.object({
  cards: v.pipe(Cards, v.minLength(2)),
  doubled: v.boolean(),
  surrendered: v.boolean(),
  /** Its cards were shuffled back in, because every other card was on the table. */
  gathered: v.boolean(),
});

/** A seat in a round. One that sits the round out has no bet and no hands. */
const SeatSchema = v.object({
  player: Amount,
  bet: Bet,
  insured: v.boolean(),
  hands: v.pipe(v.array(HandSchema), v.maxLength(4)),
});

/** A choice that a person made, with what they knew at the time. */
export const DecisionSchema = v.object({
  action: v.picklist(ACTIONS),
  allowed: v.array(v.picklist(ACTIONS)),
  /** Among all of that person's hands. */
  hand: Amount,
  /** At that hand's seat. */
  handCount: Amount,
  cards: Cards,
  unseen: Counts,
  /** On the Tour, it was made with the coach's help. */
  helped: v.optional(v.boolean()),
  /** It served a goal or a tournament, so it is no mistake whatever it cost. */
  excused: v.optional(v.boolean()),
});

export const RoundSchema = v.object({
  phase: v.picklist(['insurance', 'playing', 'over']),
  rules: RulesSchema,
  seats: v.pipe(v.array(SeatSchema), v.minLength(1), v.maxLength(SEATS)),
  /** The seat that is dealt to first. */
  firstSeat: Amount,
  active: v.object({ seat: Amount, hand: Amount }),
  /** The up card, the hole card, then any draws. */
  dealer: v.tupleWithRest([v.picklist(DECK), v.picklist(DECK)], v.picklist(DECK)),
  /** Every card in the order that it left the shoe. With the decisions and the policy's plays, it replays the round. */
  drawn: Cards,
  decisions: v.array(v.object({ player: Amount, ...DecisionSchema.entries })),
  /** Everyone's but the owner's, in order. */
  policyPlays: v.array(v.picklist(PLAYS)),
  /** The cards that were unseen when the bets were made. */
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
  players: v.pipe(v.array(PlayerSchema), v.minLength(1), v.maxLength(SEATS)),
  /** From the left, for the next deal. A round keeps those that it was dealt with. */
  seats: v.pipe(v.array(PlaceSettingSchema), v.minLength(1), v.maxLength(SEATS)),
  /** The seat that bets and is dealt to first in the next round. */
  firstSeat: Amount,
  /** How many people have finished betting on the next round. */
  betsMade: Amount,
  shoe: ShoeSchema,
  /** A round that is over is only a picture: its cards are discarded and its money paid. */
  round: v.nullable(RoundSchema),
  /** The latest local date on which the table was open. */
  lastDay: v.nullable(v.pipe(v.string(), v.isoDate())),
});

export type Player = v.InferOutput<typeof PlayerSchema>;
export type PlaceSetting = v.InferOutput<typeof PlaceSettingSchema>;
export type Hand = v.InferOutput<typeof HandSchema>;
export type Seat = v.InferOutput<typeof SeatSchema>;
export type Decision = v.InferOutput<typeof DecisionSchema>;
export type Round = v.InferOutput<typeof RoundSchema>;
export type Shoe = v.InferOutput<typeof ShoeSchema>;
export type TableState = v.InferOutput<typeof TableStateSchema>;

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** How the computer's players choose. */
export type Policy = (rules: Rules, cards: readonly Card[], up: Card, allowed: readonly Play[]) => Play;

/** What one of them bets at a seat, where that is not just their habit. It is 0 if they cannot. */
export type Bettor = (state: TableState, seat: number) => Cents;

export interface Step {
  state: TableState;
  events: GameEvent[];
}

/** A step being built. Its state is a private copy, so the engine's parts change it in place. */
export interface StepInProgress extends Step {
  random: Random;
  policy?: Policy;
  bettor?: Bettor;
}

const copyOf = (seat: Seat): Seat => ({
  ...seat,
  hands: seat.hands.map((hand) => ({ ...hand, cards: [...hand.cards] })),
});

export function draftOf(state: TableState, random: Random, policy?: Policy): StepInProgress {
  const { shoe, round } = state;
  const copy: TableState = {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    seats: state.seats.map((seat) => ({ ...seat })),
    shoe: { ...shoe, cards: [...shoe.cards], discards: [...shoe.discards] },
    round: round && {
      ...round,
      seats: round.seats.map(copyOf),
      policyPlays: [...round.policyPlays],
      dealer: [...round.dealer],
      drawn: [...round.drawn],
      decisions: [...round.decisions],
    },
  };
  return { state: copy, events: [], random, policy };
}

export const phaseOf = (state: TableState): Phase => state.round?.phase ?? 'betting';

export const openRound = ({ round }: TableState): Round | null => (round?.phase === 'over' ? null : round);

// Plays out the rest of a tournament many times. A round is not dealt: the dealer's hand is drawn from its chances, and
// then each seat's winnings against that hand.
import { TOURNAMENT_TERMS } from '../../shared/career/tournament';
import type { Cents } from '../../shared/game/money';
import { nextBet } from '../../shared/game/regulars';
import type { Rules } from '../../shared/game/rules';
import type { Random } from '../engine/state';
import { TENTHS } from '../odds/hand-plan';
import { RoundModel, roundModelOf, spareLevel } from '../odds/round-model';
import { rivalsBet, type Field } from './rivals';

const TICKETS = 4096;

/** Each value as often as its chance says, so that one random place draws a value. */
export function lotteryOf(chances: Iterable<[value: number, chance: number]>): Int8Array {
  const tickets = new Int8Array(TICKETS);
  let share = 0;
  for (const [value, chance] of chances) {
    tickets.fill(value, Math.round(share * TICKETS));
    share += chance;
  }
  return tickets;
}

export const drawFrom = (lottery: Int8Array | undefined, random: Random): number =>
  lottery?.[random(TICKETS)] ?? 0;

/** A tie is shared. */
export function shareOfWin(chips: readonly Cents[], seat: number): number {
  const mine = chips[seat] ?? 0;
  let level = 0;
  for (const each of chips) {
    if (each > mine) return 0;
    if (each === mine) level++;
  }
  return 1 / level;
}

export const copyOfField = (field: Field): Field => ({
  rivals: field.rivals,
  chips: field.chips.slice(),
  bets: field.bets.slice(),
  habits: field.habits.slice(),
  firstSeat: field.firstSeat,
  roundsLeft: field.roundsLeft,
});

/** Pays a seat so many tenths of its bet. */
export function paySeat(field: Field, seat: number, tenths: number): void {
  const who = field.rivals[seat];
  const bet = field.bets[seat] ?? 0;
  const net = (tenths * bet) / TENTHS;
  field.chips[seat] = (field.chips[seat] ?? 0) + net;
  field.bets[seat] = 0;
  if (who && bet > 0 && field.roundsLeft > 1)
    field.habits[seat] = nextBet(who, TOURNAMENT_TERMS.least, bet, net);
}

export function passTheFirstBet(field: Field): void {
  field.firstSeat = (field.firstSeat + 1) % field.chips.length;
  field.roundsLeft--;
}

export class RoundSampler {
  private readonly dealer: Int8Array;
  /** By `spareLevel`, and then by the dealer's way. */
  private readonly seats: Int8Array[][];

  constructor(readonly model: RoundModel) {
    this.dealer = lotteryOf((model.ways[0] ?? []).map(({ chance }, way) => [way, chance]));
    this.seats = model.ways.map((ways) => ways.map(({ spread }) => lotteryOf(spread)));
  }

  /** Changes `field`. Bets that have been made stand. It takes the same numbers from `random` whatever is bet. */
  playRound(field: Field, random: Random): void {
    const { chips, bets, firstSeat } = field;
    for (let turn = 0; turn < chips.length; turn++) {
      const seat = (firstSeat + turn) % chips.length;
      bets[seat] ||= rivalsBet(field, seat);
    }
    const way = drawFrom(this.dealer, random);
    for (let seat = 0; seat < chips.length; seat++) {
      const level = spareLevel((chips[seat] ?? 0) / (bets[seat] || 1) - 1);
      paySeat(field, seat, drawFrom(this.seats[level]?.[way], random));
    }
    passTheFirstBet(field);
  }

  /** Gives the chips at the end. */
  playOut(field: Field, random: Random): Cents[] {
    while (field.roundsLeft > 0) this.playRound(field, random);
    return field.chips;
  }
}

let known: RoundSampler | undefined;

export function samplerFor(rules: Rules): RoundSampler {
  const model = roundModelOf(rules);
  return (known = known?.model === model ? known : new RoundSampler(model));
}

import { LAST_ROUNDS } from '../../shared/career/tournament';
import type { Aim, WinningChance } from '../../shared/maths/goal';
import { DEALER_ENDS } from '../../shared/maths/odds';
import { seededRandom } from '../engine/seeded';
import type { Random } from '../engine/state';
import { AimSolver } from '../odds/aim';
import { prospectOf, type Prospect } from '../odds/hand-plan';
import { endsBeforePeek, Spreads } from '../odds/spread';
import { errorOf } from './bets';
import type { TablePosition } from './position';
import {
  copyOfField,
  drawFrom,
  lotteryOf,
  passTheFirstBet,
  paySeat,
  RoundSampler,
  samplerFor,
  shareOfWin,
} from './simulation';

/** How many rounds are played: for each result of this hand against each of the dealer's, and for the chance. */
const ROUNDS_PLAYED = { worth: 2400, chance: 120_000 };

/** A smaller gain could be the simulation's own luck. There is less of that in the last round. */
const MARGINS = { last: 0.01, earlier: 0.02 };

/** Plays the round out, and then the rest of the tournament. */
class Endings {
  readonly prospect: Prospect;
  /** The chance of each of `DEALER_ENDS`. */
  readonly ends: number[];
  /** By seat, and then by the dealer's end. */
  private readonly winnings: Int8Array[][];
  private readonly sampler: RoundSampler;

  constructor(private readonly position: TablePosition) {
    const { rules, up, unseen, seats, allowed } = position;
    const isBeforePeek = allowed.includes('insure');
    this.prospect = prospectOf(rules, up, unseen);
    this.ends = isBeforePeek ? endsBeforePeek(this.prospect) : this.prospect.ends;
    const spreads = new Spreads(this.prospect);
    this.winnings = seats.map((seat) =>
      (isBeforePeek && seat.hands.length > 0 ? spreads.beforePeek(seat) : spreads.ofSeat(seat)).map(
        lotteryOf,
      ),
    );
    this.sampler = samplerFor(rules);
  }

  /** The chooser's share of the win. Without `net`, their hand is played for money as the others are. */
  trial(end: number, random: Random, net?: number): number {
    const { seat: own } = this.position;
    const field = copyOfField(this.position.field);
    for (let seat = 0; seat < this.winnings.length; seat++) {
      const drawn = drawFrom(this.winnings[seat]?.[end], random);
      paySeat(field, seat, seat === own ? (net ?? drawn) : drawn);
    }
    passTheFirstBet(field);
    return shareOfWin(this.sampler.playOut(field, random), own);
  }
}

function meanOf(trials: number, trial: () => number): number {
  let total = 0;
  for (let count = 0; count < trials; count++) total += trial();
  return total / trials;
}

/** Null before the last rounds, where the play that wins most is as good as any. */
export function tournamentAim(position: TablePosition, actions = position.allowed): Aim | null {
  const { roundsLeft } = position.field;
  const seat = position.seats[position.seat];
  if (roundsLeft > LAST_ROUNDS || !seat) return null;
  const endings = new Endings(position);
  const worths = new Map<number, number>();
  const solver = new AimSolver(endings.prospect, (net, end) => {
    const key = net * DEALER_ENDS.length + end;
    // Every result of the hand meets the same luck, so that what differs is the result.
    const random = seededRandom(end << 20);
    const worth =
      worths.get(key) ??
      meanOf(Math.ceil(ROUNDS_PLAYED.worth / roundsLeft), () => endings.trial(end, random, net));
    worths.set(key, worth);
    return worth;
  });
  return {
    kind: 'tournament',
    chances: Object.fromEntries(actions.map((action) => [action, solver.value(seat, action)])),
    margin: roundsLeft === 1 ? MARGINS.last : MARGINS.earlier,
  };
}

/** With this hand played for money. */
export function chanceInPlay(position: TablePosition): WinningChance {
  const [endings, random] = [new Endings(position), seededRandom(1)];
  const ends = lotteryOf(endings.ends.entries());
  const trials = Math.ceil(ROUNDS_PLAYED.chance / position.field.roundsLeft);
  const chance = meanOf(trials, () => endings.trial(drawFrom(ends, random), random));
  return { chance, error: errorOf(chance, trials) };
}

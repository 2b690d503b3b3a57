import { resultOf, type Figures, type Overview, type Statistics } from '../../shared/career/record';
import { isNatural } from '../../shared/game/cards';
import { sum } from '../../shared/maths/sum';
import type { RoundEntry } from '../storage/entry';
import { totalBetOf } from './opening-bets';
import { extendPlot, type Plot } from './plot';

/** How much of the edge is beyond a full shoe's: from betting by the count, and from leaving the chart. */
export interface Gains {
  betting: number;
  deviating: number;
}

/** What the analyser makes of a round. Money is in cents and fractions of a cent. */
export interface Judgement {
  /** The expected result of the round, had it been played with no mistake. */
  edge: number;
  /** What each decision gave up. */
  costs: number[];
  /** A round without a method is valued off a full shoe, and so has none. */
  gains?: Gains;
  /** What the bet gave up, if it was not the plan's. */
  offRamp?: number;
}

/** The luck of the rounds since this was first kept, and the bets among them that were off the ramp. */
export interface Swings {
  rounds: number;
  luck: number;
  squares: number;
  offRamp: number;
  offRampCost: number;
}

export const mistakesIn = ({ costs, offRamp }: Judgement): number =>
  costs.filter((cost) => cost > 0).length + Number(offRamp !== undefined);

export const costOfMistakes = ({ costs, offRamp = 0 }: Judgement): number => sum(costs) + offRamp;

export const luckIn = ({ net }: RoundEntry, judgement: Judgement): number =>
  net - judgement.edge + costOfMistakes(judgement);

export function addSwing(swings: Swings, round: RoundEntry, judgement: Judgement): void {
  const luck = luckIn(round, judgement);
  swings.rounds++;
  swings.luck += luck;
  swings.squares += luck ** 2;
  swings.offRamp += Number(judgement.offRamp !== undefined);
  swings.offRampCost += judgement.offRamp ?? 0;
}

/** One table's running totals over some stretch of time. Nothing is rounded until it is reported. */
export interface Tally {
  figures: Figures;
  edge: number;
  cost: number;
  luckSinceStart: number;
  restarts: number;
  startedAfresh: boolean;
  plot: Plot;
}

export const emptyTally = (): Tally => ({
  figures: {
    rounds: 0,
    won: 0,
    lost: 0,
    pushed: 0,
    blackjacks: 0,
    charlies: 0,
    doubles: 0,
    splits: 0,
    insured: 0,
    insuranceWon: 0,
    decisions: 0,
    mistakes: 0,
    streak: 0,
    longestWinning: 0,
    longestLosing: 0,
    highWater: 0,
    bets: 0,
    gifts: 0,
    net: 0,
  },
  edge: 0,
  cost: 0,
  luckSinceStart: 0,
  restarts: 0,
  startedAfresh: false,
  plot: { stride: 1, points: [] },
});

function countRound(figures: Figures, round: RoundEntry, judgement: Judgement): void {
  const { hands, decisions, net, money } = round;
  figures.rounds++;
  figures[resultOf(net)]++;
  figures.blackjacks += hands.filter(
    (hand) => isNatural(hand.cards) && hands.filter(({ spot }) => spot === hand.spot).length === 1,
  ).length;
  figures.charlies += hands.filter(({ outcome }) => outcome === 'charlie').length;
  figures.doubles += decisions.filter(({ action }) => action === 'double').length;
  figures.splits += hands.length - round.spots;
  if (round.insurance > 0) figures.insured++;
  if (round.insurance > 0 && isNatural(round.dealer)) figures.insuranceWon++;
  figures.decisions += decisions.length + Number(round.basis?.planned !== undefined);
  figures.mistakes += mistakesIn(judgement);
  if (net > 0) figures.streak = Math.max(figures.streak, 0) + 1;
  if (net < 0) figures.streak = Math.min(figures.streak, 0) - 1;
  figures.longestWinning = Math.max(figures.longestWinning, figures.streak);
  figures.longestLosing = Math.max(figures.longestLosing, -figures.streak);
  figures.highWater = Math.max(figures.highWater, money, money - net);
  figures.bets += totalBetOf(round);
  figures.net += net;
}

export function tallyRound(tally: Tally, round: RoundEntry, judgement: Judgement): void {
  const { figures, plot } = tally;
  const { money, net } = round;
  if (figures.rounds === 0) extendPlot(plot, 0, money - net, money - net);
  else if (tally.startedAfresh) tally.restarts++;
  tally.startedAfresh = false;
  countRound(figures, round, judgement);
  tally.edge += judgement.edge;
  tally.cost += costOfMistakes(judgement);
  tally.luckSinceStart += luckIn(round, judgement);
  extendPlot(plot, figures.rounds, money, Math.round(money - tally.luckSinceStart));
}

export function tallyStart(tally: Tally): void {
  tally.luckSinceStart = 0;
  tally.startedAfresh = true;
}

/** Luck is what remains, so the three parts add up to the cent. */
export function reportOn(tally: Tally, gains: Gains, swings: Swings): Omit<Statistics, keyof Overview> {
  const { figures, plot, restarts } = tally;
  const edge = Math.round(tally.edge) || 0;
  const mistakes = 0 - Math.round(tally.cost);
  const parts = { edge, mistakes, luck: figures.net - edge - mistakes };
  const [betting, deviating] = [Math.round(gains.betting) || 0, Math.round(gains.deviating) || 0];
  const sources = { fullShoe: edge - betting - deviating, betting, deviating };
  const last = plot.points.at(-1);
  // Rounded as the parts were, so that the gap at the end of the plot is the luck that is reported.
  const points =
    last && restarts === 0
      ? plot.points.with(-1, { ...last, expected: last.money - parts.luck })
      : plot.points;
  const luck = { rounds: swings.rounds, deviations: swings.luck / Math.sqrt(swings.squares) || 0 };
  const offRamp = { bets: swings.offRamp, cost: Math.round(swings.offRampCost) };
  return { figures, parts, sources, plot: points, restarts, luck, offRamp };
}

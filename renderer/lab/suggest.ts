import type { LabReport } from '../../shared/maths/lab';
import { LARGEST_COUNT, MOST_STEPS, type Ramp } from '../../shared/maths/ramp';
import { ruinOf } from '../../shared/maths/risk';
import { failure, success, type Result } from '../../shared/result';
import { bandsOf, commonCounts, type Band } from './bands';
import { chipBets } from './chip-bets';
import { neverFalling, smoothed } from './smoothing';

/** What a ramp must keep within. Money is in dollars. */
export interface Terms {
  bankroll: number;
  /** The most times that the smallest bet goes into the largest. */
  spread: number;
  /** Of ruin, from 0 to 1. */
  risk: number;
  least: number;
  most: number;
}

/** `win` and `sd` are money a round. */
export interface Suggestion {
  ramp: Ramp;
  win: number;
  sd: number;
}

export type NoRamp = { code: 'cannotWin' } | { code: 'bankrollTooSmall'; needed: number };

/** A band, with the share of a bankroll that Kelly would bet there if bets could not fall as the count rises. */
type Chance = Band & { kelly: number };

interface Staking {
  bets: number[];
  win: number;
  sd: number;
}

/** Counts rarer than this get no step of their own. */
const TAIL = 0.001;
const MOST_BANDS = 200;
const HALVINGS = 50;
/** With more counts than this, the steps are fine enough as they come. */
const MOST_POLISHED = 40;

/** For each hand. */
const meanSquare = ({ edge, variance, hands }: Band): number => variance + hands * edge ** 2;

function chancesOf(bands: readonly Band[]): Chance[] {
  const kellys = neverFalling(
    bands.map((band) => ({
      value: band.edge / meanSquare(band),
      weight: band.share * band.hands * meanSquare(band),
    })),
  );
  return bands.map((band, index) => ({ ...band, kelly: kellys[index] ?? 0 }));
}

function stakingOf(chances: readonly Chance[], bets: number[]): Staking {
  let [win, square] = [0, 0];
  for (const [index, chance] of chances.entries()) {
    const bet = bets[index] ?? 0;
    win += chance.share * chance.hands * chance.edge * bet;
    square += chance.share * chance.hands * meanSquare(chance) * bet ** 2;
  }
  return { bets, win, sd: Math.sqrt(square - win ** 2) };
}

/** No other bets between the same two ends win as much for their variance as Kelly's do, at some `scale`. */
function kellyPlan(chances: readonly Chance[], bets: readonly number[], scale: number): Staking {
  const nearest = (wanted: number): number =>
    bets.reduce((best, bet) => (wanted > (best + bet) / 2 ? bet : best));
  return stakingOf(
    chances,
    chances.map(({ kelly }) => nearest(scale * kelly)),
  );
}

/** The bets that may be made, from the smallest up. */
const betsFrom = ({ least, most, spread }: Terms, smallest: number): number[] =>
  chipBets(least, most).filter((bet) => bet >= smallest && bet <= smallest * spread);

const isSafe = ({ win, sd }: Staking, { bankroll, risk }: Terms): boolean =>
  ruinOf(win, sd, bankroll) <= risk;

/** Closes in, by ratio, on where `holds` stops being true. Gives the last value for which it was. */
function lastThatHolds(from: number, to: number, holds: (value: number) => boolean): number {
  for (let halvings = 0; halvings < HALVINGS; halvings++) {
    const middle = Math.sqrt(from * to);
    if (holds(middle)) from = middle;
    else to = middle;
  }
  return from;
}

/** Beyond any scale or bankroll that could matter. */
const VAST = 1e18;

/** The bets that keep furthest within the risk have this scale, so if they fail then all do. */
const safestScale = ({ bankroll, risk }: Terms): number => bankroll / -Math.log(risk);

/** The best plan with this smallest bet, if any is safe. */
function bestFrom(chances: readonly Chance[], terms: Terms, smallest: number): Staking | null {
  const bets = betsFrom(terms, smallest);
  const at = (scale: number): Staking => kellyPlan(chances, bets, scale);
  if (!isSafe(at(safestScale(terms)), terms)) return null;
  return at(lastThatHolds(safestScale(terms), VAST, (scale) => isSafe(at(scale), terms)));
}

/** Chips make coarse steps, so a bet that is moved by one, perhaps with another moved back, can win more. */
function polished(chances: readonly Chance[], terms: Terms, start: Staking): Staking {
  const ladder = betsFrom(terms, start.bets[0] ?? terms.least);
  const moves = (bets: number[]): number[][] =>
    bets.flatMap((bet, at) =>
      [1, -1].flatMap((way) => {
        const moved = ladder[ladder.indexOf(bet) + way];
        return moved !== undefined && way * ((bets[at + way] ?? way * Infinity) - moved) >= 0
          ? [bets.with(at, moved)]
          : [];
      }),
    );
  const better = moves(start.bets)
    .flatMap((once) => [once, ...moves(once)])
    .map((bets) => stakingOf(chances, bets))
    .reduce((best, each) => (each.win > best.win && isSafe(each, terms) ? each : best), start);
  return better === start ? start : polished(chances, terms, better);
}

const bestPlan = (chances: readonly Chance[], terms: Terms): Staking | null =>
  chipBets(terms.least, terms.most)
    .filter((smallest) => smallest <= terms.bankroll)
    .map((smallest) => bestFrom(chances, terms, smallest))
    .reduce((best, plan) => (plan && plan.win > (best?.win ?? 0) ? plan : best), null);

function whyNone(chances: readonly Chance[], terms: Terms): NoRamp {
  if (kellyPlan(chances, betsFrom(terms, terms.least), VAST).win <= 0) return { code: 'cannotWin' };
  const falls = (bankroll: number): boolean => !bestFrom(chances, { ...terms, bankroll }, terms.least);
  return { code: 'bankrollTooSmall', needed: Math.floor(lastThatHolds(terms.bankroll, VAST, falls)) + 1 };
}

function rampOf(bands: readonly Band[], bets: readonly number[]): Ramp {
  const rises = bands.flatMap(({ from }, index): [number, number][] => {
    const bet = bets[index] ?? 0;
    return bet > (bets[index - 1] ?? Infinity) ? [[from, bet]] : [];
  });
  return [[(rises[0]?.[0] ?? 1) - 1, bets[0] ?? 0], ...rises];
}

/** The ramp that wins most within the terms, in bets that can be made with chips, by what a run found at each count. */
export function suggestRamp(
  { byCount, rounds }: Pick<LabReport, 'byCount' | 'rounds'>,
  terms: Terms,
): Result<Suggestion, NoRamp> {
  if (byCount.length === 0) return failure({ code: 'cannotWin' });
  const [low, high] = commonCounts(byCount, TAIL);
  const ends = [Math.max(low, -LARGEST_COUNT), Math.min(high, LARGEST_COUNT)] as const;
  // Counts are taken together more and more, until the ramp is short enough.
  for (let width = Math.ceil((high - low + 1) / MOST_BANDS); ; width++) {
    const chances = chancesOf(smoothed(bandsOf(byCount, ends, width), rounds));
    const plan = bestPlan(chances, terms);
    if (!plan) return failure(whyNone(chances, terms));
    const { bets, win, sd } = chances.length > MOST_POLISHED ? plan : polished(chances, terms, plan);
    const ramp = rampOf(chances, bets);
    if (ramp.length <= MOST_STEPS) return success({ ramp, win, sd });
  }
}

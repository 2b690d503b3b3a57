// Plays whole trips on real shoes, for when the cash is too few bets for a formula.
import type { LabSetUp, TripBounds, TripOdds, TripTerms } from '../../shared/maths/lab';
import { roundedUp } from '../../shared/maths/risk';
import { NEW_SHOE, newCounter, type SimulatedCounter } from './counter';
import { UNIT } from './payouts';
import type { Strategy } from './strategy';

const MOST_TRIPS = 20_000;
const FEWEST_TRIPS = 400;
/** Once there are the fewest trips, no more are begun after this many rounds. */
const ROUNDS_ALLOWED = 1e7;

/**
 * `onRound` is told each round's stake and what the whole of it won, and ends the trip by giving false. `onTrip` is
 * called before each. Gives how many were played.
 */
function playTrips(
  counter: SimulatedCounter,
  rounds: number,
  onTrip: () => void,
  onRound: (stake: number, win: number) => boolean,
): number {
  const { shuffle, nextCount, playRound, bets, hands } = counter;
  let trips = 0;
  for (let played = 0; trips < MOST_TRIPS && (trips < FEWEST_TRIPS || played < ROUNDS_ALLOWED); trips++) {
    onTrip();
    shuffle();
    for (let left = rounds; left > 0;) {
      const count = nextCount();
      if (count === NEW_SHOE) {
        shuffle();
        continue;
      }
      const [bet, many] = [bets[count] as number, hands[count] as number];
      played++;
      left = onRound(bet * many, (bet * playRound(many)) / UNIT) ? left - 1 : 0;
    }
  }
  return trips;
}

/** The cash with which all but `risk` of trips can make every bet in full. */
function cashToCarry(
  counter: SimulatedCounter,
  { rounds, risk }: TripTerms,
  { safe, hopeless }: TripBounds,
): number {
  const needs: number[] = [];
  let net = 0;
  const begin = (): void => {
    net = 0;
    needs.push(0);
  };
  const trips = playTrips(counter, rounds, begin, (stake, win) => {
    needs[needs.length - 1] = Math.max(needs.at(-1) ?? 0, Math.max(stake, -win) - net);
    net += win;
    return net < safe && net > -hopeless;
  });
  return needs.sort((a, b) => b - a)[Math.floor(risk * trips)] ?? 0;
}

/** A player who is short bets what they have, and has lost it when they cannot make their smallest bet. */
export function simulateTrips(
  setUp: LabSetUp,
  strategy: Strategy,
  terms: TripTerms,
  bounds: TripBounds,
): TripOdds {
  const counter = newCounter(setUp, strategy, false);
  counter.start(setUp.seed, 0);
  const carry = roundedUp(cashToCarry(counter, terms, bounds));
  const cash = terms.cash ?? carry;
  const least = Math.min(...counter.bets.filter((bet) => bet > 0));
  let [held, hasReached, lost, reached] = [0, false, 0, 0];
  const begin = (): void => void ([held, hasReached] = [cash, false]);
  const trips = playTrips(counter, terms.rounds, begin, (stake, win) => {
    if (held >= least) held += stake > held ? (win * held) / stake : win;
    if (!hasReached && held >= cash + terms.goal) [hasReached, reached] = [true, reached + 1];
    if (held < least) lost++;
    return held >= least && !(hasReached && held > cash + bounds.safe);
  });
  return { carry, lose: lost / trips, reach: reached / trips, trips };
}

// How the computer's players bet in a tournament. They are given nothing but what anyone at the table can see.
import { DASHES, EXPERT, FAR_BEHIND, LAST_ROUNDS, TOURNAMENT_TERMS } from '../../shared/career/tournament';
import { DOLLAR, type Cents } from '../../shared/game/money';
import type { Regular } from '../../shared/game/regulars';

/** Each list is by seat. */
export interface Field {
  /** Null for a person. */
  rivals: (Regular | null)[];
  /** With any that are on the table. */
  chips: Cents[];
  /** 0 for a seat that has not bet. */
  bets: Cents[];
  /** What each rival's habit would have them bet. */
  habits: Cents[];
  firstSeat: number;
  /** With this one. */
  roundsLeft: number;
}

const { least, most } = TOURNAMENT_TERMS;

const largestBetWith = (chips: Cents): Cents => Math.min(most, chips - (chips % DOLLAR));

/** The nearest bet that can be made, or 0 if none can. */
export const legalBet = (wanted: Cents, chips: Cents): Cents =>
  chips < least ? 0 : Math.min(Math.max(least, DOLLAR * Math.ceil(wanted / DOLLAR)), largestBetWith(chips));

/** The most that any other seat will have, if each wins `times` its bet. One that has not bet is taken to bet `share` of its chips. */
function bestOther({ chips, bets }: Field, seat: number, times: number, share = 0): Cents {
  let best = 0;
  for (let other = 0; other < chips.length; other++) {
    const held = chips[other] ?? 0;
    if (other !== seat) best = Math.max(best, held + times * (bets[other] || Math.min(share * held, most)));
  }
  return best;
}

/** She bets just enough to be ahead if everyone wins. */
function expertsBet(field: Field, seat: number): Cents {
  const mine = field.chips[seat] ?? 0;
  const toPass = (share: number): Cents => bestOther(field, seat, 1, share) - mine + DOLLAR;
  if (field.roundsLeft > LAST_ROUNDS) return Math.min(toPass(0), mine / 3);
  if (field.roundsLeft > 1) return toPass(0);
  // If winning would not be enough, she keeps her chips and hopes that the dealer beats everyone.
  const keepsChips = toPass(0) > largestBetWith(mine) && mine - least > bestOther(field, seat, -1, 1);
  return keepsChips ? least : toPass(1);
}

/** A person is taken to bet as the expert does. */
export function rivalsBet(field: Field, seat: number): Cents {
  const who = field.rivals[seat] ?? EXPERT;
  const mine = field.chips[seat] ?? 0;
  if (mine < least) return 0;
  if (who === EXPERT) return legalBet(expertsBet(field, seat), mine);
  const behind = bestOther(field, seat, 0) - mine;
  const dashes = behind >= (field.roundsLeft <= DASHES[who] ? 0 : FAR_BEHIND);
  return legalBet(dashes ? bestOther(field, seat, 1) - mine + least : (field.habits[seat] ?? 0), mine);
}

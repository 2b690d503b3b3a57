import type { Rules } from '../../shared/rules';

/** Winnings are counted in tenths of the bet, which makes every payout a whole number. */
export const UNIT = 10;

/** A hand's outcome is one of these, or else its points. */
export const BUST = 0;
export const SURRENDERED = 1;
export const CHARLIE = 2;
export const BLACKJACK = 3;
/** Added to an outcome: the hand was doubled; it is not the first of a split. */
export const DOUBLED = 32;
export const LATER = 64;
const OUTCOMES = 128;

/** The dealer ends with one of these, or else with 21 points or fewer. */
export const DEALER_BUST = 22;
export const DEALER_BLACKJACK = 23;
export const DEALER_ENDS = 32;

function payout(rules: Rules, outcome: number, dealer: number): number {
  const [hand, stake] = [outcome % DOUBLED, outcome & DOUBLED ? 2 : 1];
  const natural = dealer === DEALER_BLACKJACK;
  if (hand === SURRENDERED) return -0.5;
  if (hand === CHARLIE) return stake * rules.winPays;
  if (hand === BLACKJACK) return natural ? 0 : rules.blackjackPays;
  if (natural && rules.originalBetOnly) return outcome & LATER ? 0 : -1;
  if (natural || hand === BUST) return -stake;
  if (dealer === DEALER_BUST || hand > dealer) return stake * rules.winPays;
  return hand === dealer ? 0 : -stake;
}

/** By a hand's outcome and the dealer's end. */
export const payoutTable = (rules: Rules): Int8Array =>
  Int8Array.from({ length: OUTCOMES * DEALER_ENDS }, (_, index) =>
    Math.round(UNIT * payout(rules, Math.floor(index / DEALER_ENDS), index % DEALER_ENDS)),
  );

/** By outcome: 1 if such a hand makes the dealer play. */
export const waitingTable = (rules: Rules): Uint8Array =>
  Uint8Array.from({ length: OUTCOMES }, (_, outcome) =>
    Number(outcome % DOUBLED === BUST ? rules.dealerPlaysAfterBust : outcome % DOUBLED > BLACKJACK),
  );

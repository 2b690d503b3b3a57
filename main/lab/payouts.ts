import type { Rules } from '../../shared/game/rules';
import { insurancePays, payout, type DealersEnd, type FinishedHand, type Outright } from '../engine/payouts';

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
export const OUTCOME_CODES = 128;

/** The dealer ends with one of these, or else with 21 points or fewer. */
export const DEALER_BUST = 22;
export const DEALER_BLACKJACK = 23;
export const DEALER_CODES = 32;

export const INSURANCE_WINS = UNIT * insurancePays(true);
export const INSURANCE_LOSES = UNIT * insurancePays(false);

const HAND_NAMES: Record<number, Outright> = {
  [BUST]: 'bust',
  [SURRENDERED]: 'surrender',
  [CHARLIE]: 'charlie',
  [BLACKJACK]: 'blackjack',
};
const DEALER_NAMES: Record<number, DealersEnd> = { [DEALER_BUST]: 'bust', [DEALER_BLACKJACK]: 'blackjack' };

const handOfCode = (outcome: number): FinishedHand => ({
  end: HAND_NAMES[outcome % DOUBLED] ?? outcome % DOUBLED,
  doubled: (outcome & DOUBLED) > 0,
  splitOff: (outcome & LATER) > 0,
});

/** By a hand's outcome and the dealer's end. */
export const payoutTable = (rules: Rules): Int8Array =>
  Int8Array.from({ length: OUTCOME_CODES * DEALER_CODES }, (_, index) => {
    const [hand, dealer] = [handOfCode(Math.floor(index / DEALER_CODES)), index % DEALER_CODES];
    return Math.round(UNIT * payout(rules, hand, DEALER_NAMES[dealer] ?? dealer).pays);
  });

/** By outcome: 1 if such a hand makes the dealer play. */
export const waitingTable = (rules: Rules): Uint8Array =>
  Uint8Array.from({ length: OUTCOME_CODES }, (_, outcome) =>
    Number(outcome % DOUBLED === BUST ? rules.dealerPlaysAfterBust : outcome % DOUBLED > BLACKJACK),
  );

import { DEALER_ENDS } from '../../shared/odds';
import type { Rules } from '../../shared/rules';
import type { Payoffs } from './wager';

const standing = (winPays: number, againstBlackjack: number): Payoffs[] =>
  [16, 17, 18, 19, 20, 21].map((points) =>
    DEALER_ENDS.map((end) => {
      if (end === 'blackjack') return againstBlackjack;
      if (end === 'bust' || points > Number(end)) return winPays;
      return points === Number(end) ? 0 : -1;
    }),
  );

// A blackjack that the peek would have found counts for nothing: see `Solver`.
const PEEKED = { 1: standing(1, 0), 2: standing(2, 0) };
const UNPEEKED = { 1: standing(1, -1), 2: standing(2, -1) };

/** For standing on 16 or less, then on each total from 17 to 21. */
export const standingPayoffs = ({ dealerPeeks, winPays }: Rules): readonly Payoffs[] =>
  (dealerPeeks ? PEEKED : UNPEEKED)[winPays];

/** For each of `DEALER_ENDS`, a bet that pays one on that end alone. */
export const END_PAYOFFS: readonly Payoffs[] = DEALER_ENDS.map((wanted) =>
  DEALER_ENDS.map((end) => Number(end === wanted)),
);

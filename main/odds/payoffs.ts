import { DEALER_ENDS } from '../../shared/odds';
import type { Rules } from '../../shared/rules';
import type { Payoffs } from './wager';

const standing = (winPays: number): Payoffs[] =>
  [16, 17, 18, 19, 20, 21].map((points) =>
    DEALER_ENDS.map((end) => {
      if (end === 'blackjack') return 0;
      if (end === 'bust' || points > Number(end)) return 1 + winPays;
      return points === Number(end) ? 1 : 0;
    }),
  );

const STANDING = { 1: standing(1), 2: standing(2) };

/** What standing returns, stake included: on 16 or less, then on each total from 17 to 21. */
export const standingPayoffs = ({ winPays }: Rules): readonly Payoffs[] => STANDING[winPays];

/** For each of `DEALER_ENDS`, a bet that pays one on that end alone. */
export const END_PAYOFFS: readonly Payoffs[] = DEALER_ENDS.map((wanted) =>
  DEALER_ENDS.map((end) => Number(end === wanted)),
);

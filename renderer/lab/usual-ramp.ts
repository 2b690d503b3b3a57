import type { Rules } from '../../shared/game/rules';
import { VEGAS, type Table } from '../../shared/game/tables';
import { imbalanceOf, isBalanced, ONE_DECK, SYSTEMS, tagSum, type Tags } from '../../shared/maths/counting';
import { LARGEST_COUNT, type Ramp } from '../../shared/maths/ramp';
import { clamp } from '../system7/screen';

const USUAL_UNIT = 10;
const UNITS_IN_BANKROLL = 1000;
/** Units to bet from a Hi-Lo true count of 1, 2, 3 and 4. A shoe is seldom good, so it needs the wider spread. */
const UNITS = { fewDecks: [2, 4, 6, 8], shoe: [2, 4, 8, 12] };

const unitsFor = ({ decks }: Rules): number[] => (decks <= 2 ? UNITS.fewDecks : UNITS.shoe);

/** Small enough to leave room for the spread, if the minimum allows. */
const unitAt = ({ rules, purse }: Table): number =>
  Math.max(
    purse.least / 100,
    Math.min(USUAL_UNIT, Math.floor(purse.most / 100 / Math.max(...unitsFor(rules)))),
  );

/** How far a card moves the count from its drift, on average. */
const swingOf = (tags: Tags): number =>
  Math.sqrt(
    tagSum(
      tags.map((tag) => (tag - imbalanceOf(tags) / 52) ** 2),
      ONE_DECK,
    ),
  );

/** The count in these tags that means about what a Hi-Lo true count does. */
export function countLike(hiLo: number, tags: Tags, { decks, reshuffleAt }: Rules): number {
  const scale = swingOf(tags) / swingOf(SYSTEMS['hi-lo']);
  if (isBalanced(tags)) return Math.round(hiLo * scale);
  // A running count means more as the shoe runs down. Most good counts come about two thirds of the way to the cut.
  const decksLeft = decks * (1 - (2 / 3) * reshuffleAt);
  // A true count that is rounded down stands for half a point more.
  return Math.round(imbalanceOf(tags) + decksLeft * ((hiLo + 0.5) * scale - imbalanceOf(tags)));
}

/** A ramp such as books give, within the table's limits. */
export function usualRamp(table: Table, tags: Tags): Ramp {
  const unit = unitAt(table);
  const rises: [number, number][] = [];
  for (const [index, units] of unitsFor(table.rules).entries()) {
    const [lastCount, lastBet] = rises.at(-1) ?? [-LARGEST_COUNT, unit];
    // Rounding can give a negative zero.
    const like = countLike(index + 1, tags, table.rules) || 0;
    const count = clamp(like, lastCount + 1, LARGEST_COUNT + 1);
    const bet = Math.min(unit * units, table.purse.most / 100);
    if (bet > lastBet && count <= LARGEST_COUNT) rises.push([count, bet]);
  }
  return [[(rises[0]?.[0] ?? 1) - 1, unit], ...rises];
}

export const usualBankroll = ({ purse, ...table }: Table): number =>
  // A table of the player's own may have been given their real bankroll.
  purse.mayLeave && purse.start !== VEGAS.purse.start
    ? purse.start / 100
    : UNITS_IN_BANKROLL * unitAt({ ...table, purse });

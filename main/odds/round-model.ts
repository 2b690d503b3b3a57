import { sameRules, type Rules } from '../../shared/game/rules';
import { sum } from '../../shared/maths/sum';
import { AimSolver, newSeat } from './aim';
import { chanceOfDrawing, fullShoe, without } from './counts';
import { twoCardDeals, type Deal } from './deals';
import { prospectOf, TENTHS } from './hand-plan';
import { handOf, VALUES } from './hands';
import { analyseRound } from './round';
import { addSpread, endsBeforePeek, Spreads, type Spread } from './spread';

/** One way for the dealer's hand to go. Given that, the seats' results hardly depend on each other. */
export interface DealersWay {
  chance: number;
  /** A seat's winnings. */
  spread: Spread;
}

/** With money for this many more bets, a player can split once and double both hands. */
export const MOST_SPARE = 3;

/** Of the spreads that are worked out, the one for a player with money for so many more bets. */
export const spareLevel = (spare: number): number => (spare >= MOST_SPARE ? 2 : spare >= 1 ? 1 : 0);
const SPARES = [0, 1, MOST_SPARE];

/** In this model, two cards that are no pair play as any others of their total do. */
function byTotal(deals: Deal[]): Deal[] {
  const merged = new Map<number, Deal>();
  for (const { cards, chance } of deals) {
    const key = (cards[0] === cards[1] ? -1 : 1) * handOf(cards).total;
    merged.set(key, { cards, chance: chance + (merged.get(key)?.chance ?? 0) });
  }
  return [...merged.values()];
}

/** What a round off a full shoe can bring, under one set of rules. */
export class RoundModel {
  /** By `spareLevel`. The ways are in the same order in each. */
  readonly ways: DealersWay[][];
  /** By `spareLevel`, whatever the dealer does. */
  readonly spreads: Spread[];
  /** The analyser's, per unit bet. */
  readonly edge: number;
  private readonly columns: { chance: number; deals: Deal[]; spreads: Spreads }[];
  private readonly aims = new Map<number, number>();

  constructor(readonly rules: Rules) {
    const shoe = fullShoe(rules);
    this.columns = VALUES.map((up) => ({
      chance: chanceOfDrawing(shoe, [up]),
      deals: byTotal(twoCardDeals(without(shoe, up))),
      spreads: new Spreads(prospectOf(rules, up)),
    }));
    this.ways = SPARES.map((spare) => this.waysWith(spare));
    const spreads = this.ways.map((ways) =>
      ways.reduce<Spread>((all, { chance, spread }) => addSpread(all, spread, chance), new Map()),
    );
    // The model misses a little of the edge, which the analyser knows. That much is moved from losing to winning.
    const mean = sum([...(spreads.at(-1) ?? [])].map(([net, chance]) => (net * chance) / TENTHS));
    this.edge = analyseRound(rules);
    const moved = (this.edge - mean) / (rules.winPays + 1);
    for (const spread of spreads) {
      spread.set(-TENTHS, (spread.get(-TENTHS) ?? 0) - moved);
      spread.set(TENTHS * rules.winPays, (spread.get(TENTHS * rules.winPays) ?? 0) + moved);
    }
    this.spreads = spreads;
  }

  /** The chance of winning at least so many tenths, for a player who plays for that alone. */
  chanceOfAtLeast(tenths: number, spare: number): number {
    const { blackjackPays, winPays } = this.rules;
    // A stake beyond those that are needed would hardly ever be of use.
    const stakes = Math.min(Math.floor(spare), MOST_SPARE, Math.max(Math.ceil(tenths / TENTHS), 1));
    if (tenths <= -TENTHS) return 1;
    if (tenths > TENTHS * Math.max(blackjackPays, winPays * (1 + stakes))) return 0;
    // Only a blackjack and a surrender pay anything but whole bets.
    const whole = TENTHS * Math.ceil(tenths / TENTHS);
    const need = Math.min(whole, ...[-TENTHS / 2, TENTHS * blackjackPays].filter((net) => net >= tenths));
    const key = need * (MOST_SPARE + 1) + stakes;
    const chance =
      this.aims.get(key) ??
      sum(
        this.columns.map(({ chance, deals, spreads }) => {
          const solver = new AimSolver(spreads.prospect, (net) => Number(net >= need));
          return (
            chance * sum(deals.map((deal) => deal.chance * solver.beforePeek(newSeat(deal.cards, stakes))))
          );
        }),
      );
    this.aims.set(key, chance);
    return chance;
  }

  private waysWith(spare: number): DealersWay[] {
    return this.columns.flatMap(({ chance, deals, spreads }) => {
      const ways = endsBeforePeek(spreads.prospect).map((odds): DealersWay => ({
        chance: chance * odds,
        spread: new Map(),
      }));
      for (const deal of deals) {
        const byEnd = spreads.beforePeek(newSeat(deal.cards, spare));
        ways.forEach(({ spread }, end) => addSpread(spread, byEnd[end] ?? spread, deal.chance));
      }
      return ways;
    });
  }
}

let known: RoundModel | undefined;

/** The latest is kept. */
export const roundModelOf = (rules: Rules): RoundModel =>
  (known = known && sameRules(known.rules, rules) ? known : new RoundModel(rules));

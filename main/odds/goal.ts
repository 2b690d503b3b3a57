// The chance of a goal with the best bets, by working back from the last round. See docs/reference/methods.md.
import { DOLLAR, type Cents } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import type { GoalTerms } from '../../shared/maths/goal';
import { TIE } from '../../shared/maths/odds';
import { TENTHS } from './hand-plan';
import { MOST_SPARE, RoundModel, roundModelOf, spareLevel } from './round-model';

/** About how many pairs of a bankroll and a bet are weighed, over all the rounds. */
const MOST_WORK = 1_500_000;

/** In the round at hand, no more than this many bets are tried. */
const MOST_BETS_TRIED = 2000;

/** The limits, and the multiples of `unit` between them. */
function betsBy(unit: Cents, least: Cents, most: Cents): Cents[] {
  const bets = [least];
  for (let bet = unit * (Math.floor(least / unit) + 1); bet < most; bet += unit) bets.push(bet);
  return most > least ? [...bets, most] : bets;
}

export class GoalChances {
  private readonly model: RoundModel;
  /** Bankrolls are `step` apart, from `bottom` up. The goal is one of them, and any other is rounded down. */
  private readonly step: Cents;
  private readonly bottom: Cents;
  /** By the rounds left, and then by bankroll. */
  private readonly chances: Float64Array[] = [];

  constructor(
    rules: Rules,
    private readonly terms: GoalTerms,
  ) {
    const { start, goal, rounds, least, atEnd } = terms;
    this.model = roundModelOf(rules);
    const reach = rounds * terms.most * (1 + MOST_SPARE);
    // Twice the smallest bet for each round is as good as safe.
    const top = atEnd ? goal + 2 * rounds * least : goal;
    const lowest = Math.min(Math.max(start - reach, goal - reach * rules.winPays, 0), goal);
    const most = Math.max(least, Math.min(terms.most, top));
    const stepsToAUnit = rules.blackjackPays === 1.2 ? 10 : 2;
    const fine = Math.sqrt((rounds * stepsToAUnit * (top - lowest) * most) / MOST_WORK);
    const unit = Math.min(most, ROUND_UNITS.find((each) => each >= fine) ?? most);
    this.step = unit / stepsToAUnit;
    this.bottom = goal - this.step * Math.ceil((goal - lowest) / this.step);
    const size = Math.ceil((top - this.bottom) / this.step) + 1;
    const bets = betsBy(unit, least, most);
    for (let left = 1; left < rounds; left++) this.chances[left] = this.rowOf(left, size, bets);
  }

  /** With the best bets from here on. */
  after(money: Cents, left: number): number {
    const row = this.chances[left];
    const place = Math.floor((money - this.bottom) / this.step);
    return this.settled(money, left) ?? row?.[Math.min(place, row.length - 1)] ?? 0;
  }

  /** With this bet now, and the best ones afterwards. `lean` is how much this round's edge is above a full shoe's. */
  withBet(money: Cents, left: number, bet: Cents, lean = 0): number {
    const spare = money / bet - 1;
    const after = (net: number): number => this.after(money + (net * bet) / TENTHS, left - 1);
    let chance = (lean / 2) * (after(TENTHS) - after(-TENTHS));
    if (left === 1) chance += this.model.chanceOfAtLeast((TENTHS * (this.terms.goal - money)) / bet, spare);
    else for (const [net, odds] of this.model.spreads[spareLevel(spare)] ?? []) chance += odds * after(net);
    return Math.min(chance, 1);
  }

  /** Every bet that can be made, from the smallest, with its chance. It is empty if the matter is settled. */
  choices(money: Cents, left: number, lean = 0): { bet: Cents; chance: number }[] {
    if (this.settled(money, left) !== null) return [];
    const most = Math.min(this.terms.most, money - (money % DOLLAR));
    return betsBy(DOLLAR * Math.ceil(most / DOLLAR / MOST_BETS_TRIED), this.terms.least, most).map((bet) => ({
      bet,
      chance: this.withBet(money, left, bet, lean),
    }));
  }

  /** Of equal bets it is the smallest, and it is 0 if there is none to make. */
  best(money: Cents, left: number): { chance: number; bet: Cents } {
    return this.choices(money, left).reduce(
      (best, each) => (best.bet === 0 || each.chance > best.chance + TIE ? each : best),
      { chance: this.settled(money, left) ?? 0, bet: 0 },
    );
  }

  private settled(money: Cents, left: number): number | null {
    const { goal, least, atEnd } = this.terms;
    return left === 0 || money < least || (money >= goal && !atEnd) ? Number(money >= goal) : null;
  }

  private rowOf(left: number, size: number, bets: Cents[]): Float64Array {
    const next = this.chances[left - 1];
    const spreads = this.model.spreads.map((spread) => [...spread]);
    const odds = spreads.map((spread) => Float64Array.from(spread, ([, chance]) => chance));
    const moves = bets.map((bet) =>
      spreads.map((spread) =>
        Int32Array.from(spread, ([net]) => Math.floor((net * bet) / TENTHS / this.step)),
      ),
    );
    return Float64Array.from({ length: size }, (_, place) => {
      const money = this.bottom + place * this.step;
      const known = this.settled(money, left);
      if (known !== null) return known;
      let best = 0;
      for (let index = 0, bet; (bet = bets[index] ?? Infinity) <= money; index++) {
        const level = spareLevel(money / bet - 1);
        const [steps, chances] = [moves[index]?.[level], odds[level]];
        let chance = 0;
        if (!next || !steps || !chances) chance = this.withBet(money, left, bet);
        else
          for (let each = 0; each < steps.length; each++) {
            const to = place + (steps[each] ?? 0);
            if (to >= 0) chance += (chances[each] ?? 0) * (next[Math.min(to, size - 1)] ?? 0);
          }
        best = Math.max(best, chance);
      }
      return best;
    });
  }
}

/** $1, $2, $5, $10 and so on, since a casino's figures are multiples of those. */
const ROUND_UNITS = Array.from({ length: 10 }, (_, power) =>
  [1, 2, 5].map((digit) => DOLLAR * digit * 10 ** power),
).flat();

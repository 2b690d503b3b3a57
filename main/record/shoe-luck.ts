// How much of a shoe's worth was chance, and how much the player's count could see coming.
import type { Counts } from '../../shared/game/cards';
import type { Rules } from '../../shared/game/rules';
import type { Tags } from '../../shared/maths/counting';
import { TIE } from '../../shared/maths/odds';
import { sum } from '../../shared/maths/sum';
import { fullShoe, without } from '../odds/counts';
import { averageShoe, leanOf } from '../odds/lean';
import { analyseRound } from '../odds/round';

/** A round's value per unit bet, by the JSON of each set of rules that has been played, and of those rules less a card. */
export type Edges = Record<string, number>;

export const fullShoeEdge = (edges: Edges, rules: Rules): number =>
  (edges[JSON.stringify(rules)] ??= analyseRound(rules));

/** What a shoe is worth beyond a full one, by the effects of removal. Over all shoes it averages nothing. */
function richnessOf(edges: Edges, rules: Rules, shoe: Counts): number {
  const full = fullShoe(rules);
  const gone = full.map((copies, index) => copies / sum(full) - (shoe[index] ?? 0) / sum(shoe));
  const effectOf = (value: number): number =>
    (edges[`${JSON.stringify(rules)} less ${value}`] ??= analyseRound(rules, without(full, value))) -
    fullShoeEdge(edges, rules);
  return (
    (sum(full) - 1) *
    sum(gone.map((share, index) => (Math.abs(share) < TIE ? 0 : share * effectOf(index + 1))))
  );
}

/** Per unit bet: `all` that the shoe is worth beyond a full one, and the part of it that the count `shows`. */
export const shoeWorth = (
  edges: Edges,
  rules: Rules,
  tags: Tags,
  shoe: Counts,
): { all: number; shows: number } => ({
  all: richnessOf(edges, rules, shoe),
  shows: richnessOf(edges, rules, averageShoe(rules, tags, leanOf(tags, shoe))),
});

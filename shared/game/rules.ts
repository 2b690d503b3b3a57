import * as v from 'valibot';
import type { Problem } from './problems';

// Not in the catalogue: these messages are for the `odds` and `lab` commands.
export const wholeFrom = (min: number, max: number): v.GenericSchema<number> => {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};
const flag = v.boolean('must be true or false');
const between = (min: number, max: number): v.GenericSchema<number> => {
  // Not in the catalogue, likewise.
  const message = `must be from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
};

/** Each field by itself. A message reads on from the field's name: "decks must be ...". */
export const RuleFields = v.strictObject({
  decks: wholeFrom(1, 8),
  reshuffleAt: between(0.25, 0.9),
  dealerHitsSoft17: flag,
  dealerPeeks: flag,
  insurance: flag,
  blackjackPays: v.picklist([1.5, 1.2, 1, 2], 'must be 1.5, 1.2, 1 or 2'),
  winPays: v.picklist([1, 2], 'must be 1 or 2'),
  doubleOn: v.picklist(['any', '9-11', '10-11'], 'must be "any", "9-11" or "10-11"'),
  doubleAfterSplit: flag,
  maxSplitHands: wholeFrom(1, 4),
  splitUnlikeTens: flag,
  resplitAces: flag,
  hitSplitAces: flag,
  charlie: v.nullable(v.picklist([5, 6, 7], 'must be null, 5, 6 or 7')),
  lateSurrender: flag,
  dealerPlaysAfterBust: flag,
  originalBetOnly: flag,
  earlySurrender: v.nullable(v.picklist(['notAce', 'any'], 'must be null, "notAce" or "any"')),
});

export type Rules = v.InferOutput<typeof RuleFields>;

/** The rules that are simply on or off. */
export type RuleFlag = { [Name in keyof Rules]: Rules[Name] extends boolean ? Name : never }[keyof Rules];

export const RulesSchema = v.pipe(
  RuleFields,
  v.forward(
    v.check(
      (rules) => rules.dealerPeeks || !rules.lateSurrender,
      'needs dealerPeeks: late surrender comes after the dealer has checked for blackjack',
    ),
    ['lateSurrender'],
  ),
  v.forward(
    v.check(
      (rules) => !rules.dealerPeeks || !rules.originalBetOnly,
      'needs dealerPeeks to be false: after a peek, no later bet can meet a blackjack',
    ),
    ['originalBetOnly'],
  ),
  v.forward(
    v.check(
      (rules) => !rules.dealerPeeks || rules.earlySurrender === null,
      'needs dealerPeeks to be false: early surrender comes before the dealer has looked',
    ),
    ['earlySurrender'],
  ),
);

/** Why rules that are each in range cannot go together, or null if they can. */
export function whyImpossible(rules: Rules): Problem | null {
  if (v.safeParse(RulesSchema, rules).success) return null;
  if (!rules.dealerPeeks) return { code: 'surrenderNeedsPeek' };
  return { code: rules.originalBetOnly ? 'originalBetNeedsNoPeek' : 'earlySurrenderNeedsNoPeek' };
}

export const hasSurrender = ({ lateSurrender, earlySurrender }: Rules): boolean =>
  lateSurrender || earlySurrender !== null;

/** `up` is the value of the dealer's card, with 1 for an ace. */
export const surrendersTo = (rules: Rules, up: number): boolean =>
  hasSurrender(rules) && !(rules.earlySurrender === 'notAce' && up === 1);

export const sameRules = (one: Rules, other: Rules): boolean =>
  (Object.keys(one) as (keyof Rules)[]).every((field) => one[field] === other[field]);

/** Wherever the cut card is. */
export const playsAlike = (one: Rules, other: Rules): boolean =>
  sameRules({ ...one, reshuffleAt: other.reshuffleAt }, other);

export const shoeSize = (rules: Rules): number => rules.decks * 52;

/** How many cards are dealt before the shoe is due a shuffle. The nudge undoes binary rounding. */
export const cutCardAt = (rules: Rules): number => Math.ceil(shoeSize(rules) * rules.reshuffleAt - 1e-9);

/** The least hard total that can be doubled, or 0 if any two cards can. */
export const leastDouble = ({ doubleOn }: Pick<Rules, 'doubleOn'>): number =>
  ({ any: 0, '9-11': 9, '10-11': 10 })[doubleOn];

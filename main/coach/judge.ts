import { rankOf, valueOf, type Card, type Counts } from '../../shared/cards';
import { shortfall, verdictOn, type Appraisal, type Appraisals, type Verdict } from '../../shared/coach';
import { TIE, type HandQuery } from '../../shared/odds';
import { PLAYS } from '../../shared/play';
import type { Rules } from '../../shared/rules';
import type { Decision } from '../engine/state';
import { analyseHand, bestPlay, insuranceValue } from '../odds/analyser';

/** A decision that is yet to be made. It holds nothing that the player has not seen. */
export type Choice = Pick<Decision, 'allowed' | 'cards' | 'handCount' | 'unseen'>;

/** Without `unseen`, it asks about a full shoe. */
export const queryOf = (
  rules: Rules,
  up: Card,
  { cards, handCount }: Omit<Choice, 'unseen'>,
  unseen?: Counts,
): HandQuery => ({
  rules,
  cards: cards.map(valueOf),
  up: valueOf(up),
  unseen,
  handCount,
  unlikeTens: cards.every((card) => valueOf(card) === 10) && new Set(cards.map(rankOf)).size > 1,
});

/** Values the allowed actions against `unseen`, or against a full shoe without it. */
export function appraise(rules: Rules, up: Card, choice: Omit<Choice, 'unseen'>, unseen?: Counts): Appraisal {
  const query = queryOf(rules, up, choice, unseen);
  const { allowed } = choice;
  if (allowed.includes('insure')) {
    const insure = insuranceValue(query) ?? 0;
    return { values: { insure, decline: 0 }, best: insure > TIE ? 'insure' : 'decline' };
  }
  const all = analyseHand(query);
  const values: Appraisal['values'] = {};
  for (const play of PLAYS) if (all[play] !== null && allowed.includes(play)) values[play] = all[play];
  return { values, best: bestPlay(all, allowed) };
}

export const appraiseBoth = (rules: Rules, up: Card, choice: Choice): Appraisals => ({
  full: appraise(rules, up, choice),
  current: appraise(rules, up, choice, choice.unseen),
});

export const judge = (rules: Rules, up: Card, decision: Decision): Verdict =>
  verdictOn(decision.action, appraiseBoth(rules, up, decision));

/** The `cost` of `judge`, sooner: the real shoe is analysed only when the play was not a full shoe's best. */
export function costOf(
  rules: Rules,
  up: Card,
  decision: Decision,
  full = appraise(rules, up, decision),
): number {
  if (shortfall(full, decision.action) === 0) return 0;
  return verdictOn(decision.action, { full, current: appraise(rules, up, decision, decision.unseen) }).cost;
}

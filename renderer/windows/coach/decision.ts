import type { Advice } from '../../../shared/coach';
import { ask } from '../../app/bridge';
import { slice } from '../../app/state';
import { Enquiry } from './enquiry';

/** What tells one decision from the next, or null between rounds. It is the same object until then. */
export const decision = slice(({ table, practice, view }) => {
  const { phase, rules, bankroll, dealer, hands, activeHand, cardsLeft } = view;
  if (activeHand === null) return null;
  return { table: table.id, practice, phase, rules, bankroll, dealer, hands, activeHand, cardsLeft };
});

/** Main advises on the decision that it holds, so the question only says when to ask again. */
export const advice = new Enquiry<ReturnType<typeof decision>, Advice>(() => ask.advice());

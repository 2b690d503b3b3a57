import { betMatters } from '../../shared/career/challenges';
import { methodOf } from '../../shared/game/settings';
import type { Snapshot } from '../../shared/game/snapshot';
import type { Advice } from '../../shared/maths/coach';
import type { BetAdvice } from '../../shared/maths/goal';
import { AnswerCache } from '../session/answer-cache';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { HelpNotice } from './help-notice';

/** What tells one decision from the next, or null between rounds. */
function decisionIn({ table, practice, view, settings }: Snapshot): object | null {
  const { phase, rules, bankroll, dealer, seats, active, cardsLeft } = view;
  if (active === null) return null;
  return {
    table: table.id,
    practice,
    phase,
    rules,
    bankroll,
    dealer,
    seats,
    active,
    cardsLeft,
    method: methodOf(settings),
  };
}

/** What tells one bet that the coach can advise on from the next, or null if there is none. */
function betIn({ challenge, view, table }: Snapshot, sitting: number): object | null {
  if (!betMatters(challenge) || view.active !== null) return null;
  const rounds = challenge.kind === 'visit' ? challenge.rounds : challenge.rounds.length;
  return { table: table.id, sitting, rounds, player: view.player };
}

/** Gets main's advice on the decision that the player faces, once for each. */
export class Adviser {
  /** It is the same object until the next decision comes. */
  readonly decision: () => object | null;
  /** Main advises on the decision that it holds, so the question only says when to ask again. */
  readonly advice: AnswerCache<object | null, Advice>;

  /** The same two for the next bet. */
  readonly bet: () => object | null;
  readonly betAdvice: AnswerCache<object | null, BetAdvice>;
  readonly notice: HelpNotice;

  constructor(session: Session) {
    const { store, speech, ask } = session;
    this.notice = new HelpNotice(session);
    this.bet = slice(() => betIn(store.game, store.sitting.value));
    this.betAdvice = new AnswerCache(speech, () => ask.betAdvice());
    this.decision = slice(() => decisionIn(store.game));
    this.advice = new AnswerCache(speech, () => ask.advice());
  }
}

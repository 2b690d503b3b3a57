// Training comes before a deal, so that it never talks over the result of a round.
import type { Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Cents } from '../../shared/game/money';
import { shoeSize } from '../../shared/game/rules';
import { planOf } from '../../shared/game/settings';
import { isFlat } from '../../shared/game/tables';
import type { ShoeCount } from '../../shared/maths/coach';
import { fairCounts } from '../../shared/maths/counting';
import { betAtTable } from '../../shared/maths/plan';
import { handsAt, leavesShoe } from '../../shared/maths/ramp';
import type { DealStep } from '../session/feature';
import type { Session } from '../session/session';
import { countText, misfitNote } from '../terms/counting';
import { CountCheckDialog } from './count-check';
import { randomBelow } from './counting';
import { noteAnswer } from './scoring';

/** The fewest rounds between two checks. The most is twice that. */
const GAPS = { seldom: 8, often: 2 };

function countChecker(session: Session): (count: ShoeCount) => boolean {
  let [rounds, extra] = [0, 0];
  return (count) => {
    const { countChecks } = session.settings;
    const justShuffled = count.unseen === shoeSize(session.store.game.view.rules);
    if (countChecks === 'never' || ++rounds <= GAPS[countChecks] * (1 + extra) || justShuffled) return true;
    [rounds, extra] = [0, randomBelow(100) / 100];
    session.sounds.play('question');
    session.mac.windows.show(new CountCheckDialog(session, count));
    return false;
  };
}

/** Where warnings come before, a wrong bet is held back once. Only the first try at a round is scored. */
function betJudge(session: Session): (count: ShoeCount) => boolean {
  let held: { shoe: string; bet: Cents } | null = null;
  /** What was last said that is not about the size of a bet. It is not said twice running. */
  let told: Sentence = null;
  return ({ running, trueCount, unseen }) => {
    const { settings, view, table } = session.store.game;
    const { counter, betting, leaveAt, misfit } = planOf(settings, view.rules);
    if (!settings.judgeBets) return true;
    const counts = fairCounts(counter.tags, running, unseen, counter.reckoning);
    const [[count = 0], { spots }] = [counts, view.seating];
    const hands =
      betting && counts.every((each) => handsAt(betting, each) > spots) && handsAt(betting, count);
    const note = misfitNote(misfit) || (hands && t('training-more-hands', { hands })) || null;
    if (note && note !== told) session.speech.follow(note);
    told = note;
    if (!betting) return true;
    const bet = Math.round((view.bet || (view.sameAgain ?? 0)) / spots);
    const fair = counts.map((each) =>
      betAtTable(betting, each, table.purse, view.bankroll + view.bet, spots),
    );
    const leaves = table.purse.mayLeave === true && counts.every((each) => leavesShoe(leaveAt, each));
    const [[wanted = 0], isRight] = [fair, fair.includes(bet) && !leaves];
    const shoe = `${session.store.sitting.value} ${running} ${unseen}`;
    const before = held?.shoe === shoe ? held : null;
    held = null;
    if (!before) noteAnswer(session, 'bets', isRight);
    if (isRight || before?.bet === bet) return true;
    const lesson = {
      count: countText({ count, isTrue: trueCount !== null }),
      leaves,
      wanted: session.money(wanted),
      bet: session.money(bet),
    };
    if (settings.warnings !== 'before') {
      session.speech.follow(t('training-ramp-after', lesson));
      return true;
    }
    held = { shoe, bet };
    session.warn(t('training-ramp-before', lesson));
    return false;
  };
}

export function trainAtTheTable(session: Session): DealStep {
  const [checkCount, judgeBet] = [countChecker(session), betJudge(session)];
  return async () => {
    const { settings, view, table, challenge } = session.store.game;
    // In any challenge but a visit, each round has a fresh shoe.
    if (view.refusals.deal || (challenge && challenge.kind !== 'visit')) return true;
    if (session.inLesson || (settings.countChecks === 'never' && !settings.judgeBets)) return true;
    const count = await session.ask.shoeCount();
    return checkCount(count) && (isFlat(table.purse) || judgeBet(count));
  };
}

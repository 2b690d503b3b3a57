// Training comes before a deal, so that it never talks over the result of a round.
import { t } from '../../shared/catalogue/t';
import type { Cents } from '../../shared/game/money';
import { shoeSize } from '../../shared/game/rules';
import type { Snapshot } from '../../shared/game/snapshot';
import { isFlat } from '../../shared/game/tables';
import type { ShoeCount } from '../../shared/maths/coach';
import { betAt, type Ramp } from '../../shared/maths/ramp';
import type { DealStep } from '../session/feature';
import type { Session } from '../session/session';
import { countText } from '../terms/counting';
import { CountCheckDialog } from './count-check';
import { randomBelow } from './counting';
import { noteAnswer } from './scoring';

/** The fewest rounds between two checks. The most is twice that. */
const GAPS = { seldom: 8, often: 2 };

/** The ramp's bet, as near as the table's limits and the player's money allow. */
function rampBet(ramp: Ramp, count: number, { view, table }: Pick<Snapshot, 'view' | 'table'>): Cents {
  const affordable = 100 * Math.floor((view.bankroll + view.bet) / view.seating.spots / 100);
  return Math.min(Math.max(100 * betAt(ramp, count), table.purse.least), table.purse.most, affordable);
}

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
  return ({ running, trueCount, unseen }) => {
    const { game } = session.store;
    const { settings, view } = game;
    const ramp = settings.ramps[settings.system];
    if (!settings.judgeBets || !ramp) return true;
    const count = trueCount ?? Math.floor(running);
    const [bet, wanted] = [
      Math.round((view.bet || (view.sameAgain ?? 0)) / view.seating.spots),
      rampBet(ramp, count, game),
    ];
    const shoe = `${session.store.sitting.value} ${running} ${unseen}`;
    const before = held?.shoe === shoe ? held : null;
    held = null;
    if (!before) noteAnswer(session, 'bets', bet === wanted);
    if (bet === wanted || before?.bet === bet) return true;
    const lesson = {
      count: countText({ count, isTrue: trueCount !== null }),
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

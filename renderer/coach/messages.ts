import { asSentence, paragraph, withCommas, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Action } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import { bestFirst, costOf, shortfall, worth, type Advice, type Count } from '../../shared/maths/coach';
import { basisOf, chartOverruled, countText, handOnChart } from '../terms/counting';
import { actionName, actionVerb, averageCost, edgeName, signed, winnings } from '../terms/play';
import { percentTens, reasonFor } from '../terms/reasons';
import { advisedPlay, aimsReason, winningChance } from './aim-messages';

type Listener = Pick<Snapshot, 'settings' | 'currency'>;

/** What the real shoe would have the player do if that is better there or, in perfect play, what a full one would. */
export function secondOpinion(advice: Advice): string | null {
  const { best, chart } = advice.standard;
  const shoe = advice.method === 'perfect' ? 'full' : 'current';
  const other = advice[shoe];
  if (shortfall(other, best) === 0) return null;
  // The chart is for a full shoe too, and may have another play.
  const beatsChart = shoe === 'full' && chart && chart.play !== other.best;
  return t('coach-second-opinion', { shoe: beatsChart ? 'these' : shoe, play: actionVerb(other.best) });
}

/** Why the chart has another play, unless the second opinion is that play and so tells it already. */
export function chartAside({ standard, method, full }: Advice): Sentence {
  const told =
    method === 'perfect' && standard.chart?.play === full.best && shortfall(full, standard.best) > 0;
  return !told && chartOverruled(standard);
}

/** The real share of tens, wherever the reason has not given it. */
function tensUnseen({ standard, current, chances }: Advice): Sentence {
  const untold = standard.ruling !== null || shortfall(current, standard.best) > 0;
  return (
    'insure' in current.values && untold && t('coach-tens-unseen', { tens: percentTens(chances.current) })
  );
}

function valuesReport(advice: Advice, { currency }: Listener): Words {
  const outcomes = bestFirst(advice.standard).map((action) => {
    const cents = Math.round(worth(advice.standard, action) * advice.bet);
    return t('coach-averages.outcome', { play: actionName(action), ...winnings(cents, currency) });
  });
  return t('coach-averages', { basis: basisOf(advice), outcomes: withCommas(...outcomes) });
}

/** The play comes first, and again after any second opinion. At full length, what the palette shows is told too. */
export function adviceMessage(advice: Advice, listener: Listener): Words {
  // In a tournament, what is a shade better for money is beside the point.
  const [aside, { best }] = [!advice.winning && secondOpinion(advice), advice.standard];
  const [forAim, winning] = [aimsReason(advice), advice.winning && winningChance(advice.winning)];
  if (forAim) return paragraph(asSentence(t(`common-action-${advisedPlay(advice)}.advice`)), forAim, winning);
  return paragraph(
    asSentence(t(`common-action-${best}.advice`)),
    winning,
    reasonFor(advice),
    tensUnseen(advice),
    chartAside(advice),
    aside,
    aside && t('coach-method-says', { play: actionVerb(best) }),
    listener.settings.verbosity === 'full' && valuesReport(advice, listener),
  );
}

/** Null if the action is no mistake. It names the hand, since a fast player may be past it already. */
export function warningMessage(
  advice: Advice,
  action: Action,
  when: 'before' | 'after',
  { currency }: Listener,
): Words | null {
  const { standard, cards, up } = advice;
  const cents = costOf(standard, action) * advice.bet;
  if (cents === 0) return null;
  const count = standard.ruling ? countText(standard.ruling) : '';
  const mistake = t('coach-mistake', {
    action,
    hand: handOnChart(cards, up, standard),
    isByCount: count !== '',
    count,
  });
  return paragraph(
    t(`coach-warning-${when}`, {
      mistake,
      cost: averageCost(cents, currency),
      play: actionVerb(advisedPlay(advice)),
    }),
    chartOverruled(standard),
    when === 'before' && t('coach-go-ahead', { action }),
  );
}

export const countMessage = (count: Count, { settings }: Listener): string =>
  paragraph(
    t('coach-running-count', { count: signed(count.running) }),
    count.trueCount !== null && t('coach-true-count', { count: signed(count.trueCount) }),
    settings.verbosity !== 'brief' && t('coach-unseen', { cards: count.unseen }),
    t('coach-edge', { from: count.edgeFrom, edge: edgeName(count.edge) }),
  );

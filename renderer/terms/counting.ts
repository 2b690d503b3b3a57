import { moneyWords } from '../../shared/catalogue/amounts';
import { chained, listOf, oneThenAnother, withCommas, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Card, Counts } from '../../shared/game/cards';
import type { Currency } from '../../shared/game/money';
import type { Ruling, Standard, Verdict } from '../../shared/maths/coach';
import { isBalanced, type SystemId, type Tags } from '../../shared/maths/counting';
import { CHART_UP_CARDS } from '../../shared/maths/odds';
import type { Misfit } from '../../shared/maths/plan';
import type { Betting } from '../../shared/maths/ramp';
import { actionVerb, matchUp, signed } from './play';

/** Laid out as `Counts` is. */
export const CARD_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const systemName = (system: SystemId): string => t('counting-system', { system });

/** What the count that a system bets and plays by is called. */
export const countName = (tags: Tags): string => t('counting-count-name', { isTrue: isBalanced(tags) });

/** Which cards the values of a standard are for. */
export const basisOf = ({ method, standard }: Pick<Verdict, 'method' | 'standard'>): string =>
  t('counting-basis', { basis: standard.ruling ? 'count' : method === 'perfect' ? 'shoe' : 'full' });

/** "16 against a 10" or, where the chart goes by a hand's length, "a 4-card 16 against a 10". */
export const handOnChart = (cards: readonly Card[], up: Card, { chart }: Standard): string =>
  chart?.row.cards
    ? t('counting-long-hand', { cards: chart.row.cards, matchUp: matchUp(cards, up) })
    : matchUp(cards, up);

/** Why the best play is not the chart's, or null if it is. */
export const chartOverruled = ({ chart, best }: Standard): string | null =>
  chart?.overruledBy
    ? t('counting-chart-overruled', {
        by: chart.overruledBy,
        usual: actionVerb(chart.play),
        play: actionVerb(best),
      })
    : null;

export const countText = ({ count, isTrue }: Pick<Ruling, 'count' | 'isTrue'>): string =>
  t('counting-count', { isTrue, count: signed(count) });

/** "stand at plus 2 or more, and hit below that". */
export const indexRule = ({ below, at, above }: Pick<Ruling, 'below' | 'at' | 'above'>): string =>
  t('counting-index-rule', { above: actionVerb(above), at: signed(at), below: actionVerb(below) });

/** "plus 1 for 2, 3 or 4; minus 1 for 10 or ace", with the cards that count nothing left out. */
export function tagsText(tags: Tags): string {
  const cardsWith = (tag: number): string[] =>
    CHART_UP_CARDS.filter((value) => tags[value - 1] === tag).map((value) =>
      t('counting-value.in-sentence', { value }),
    );
  const parts = [...new Set(tags)]
    .filter((tag) => tag !== 0)
    .sort((a, b) => b - a)
    .map((tag) => t('counting-tag', { tag: signed(tag), cards: listOf('disjunction', cardsWith(tag)) }));
  return chained(parts, (first, second) => t('common-semicolon', { first, second }));
}

/** "$25", "2 hands of $100" or "nothing". */
export const stepName = ([, bet, hands = 1]: Betting[number], currency: Currency = 'USD'): Words =>
  t('counting-ramp-bet', { bet: moneyWords(100 * bet, currency), hands: bet === 0 ? 0 : hands });

/** "$10 below a count of plus 1, then $20 from plus 1", with a word between each number and the next. */
export function rampText([first = [0, 0], ...rises]: Betting, currency: Currency = 'USD'): Words {
  if (!rises[0]) return t('counting-ramp-flat', { bet: stepName(first, currency) });
  const steps = rises.map((step) =>
    t('counting-ramp-step', { bet: stepName(step, currency), count: signed(step[0]) }),
  );
  const start = t('counting-ramp-start', { bet: stepName(first, currency), count: signed(rises[0][0]) });
  return oneThenAnother([start, ...steps]);
}

export const leavingNote = (leaveAt: number | null | undefined): Sentence =>
  typeof leaveAt === 'number' && t('counting-leaving', { count: signed(leaveAt) });

export const misfitNote = (misfit: Misfit | null): string | null =>
  misfit && t('counting-misfit', { misfit });

export const unseenText = (unseen: Counts): string =>
  t('counting-unseen', {
    cards: withCommas(
      ...CARD_VALUES.map((value) => t('counting-value.unseen', { value, count: unseen[value - 1] ?? 0 })),
    ),
  });

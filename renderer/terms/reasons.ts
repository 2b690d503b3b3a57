// Every reason is built from the analyser's figures, so that it holds for any rules and any shoe.
import { totalName } from '../../shared/catalogue/cards';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { totalOf, valueOf } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import { shortfall, worth, type Advice, type Chances, type CoachShoe } from '../../shared/maths/coach';
import { countText, handOnChart, indexRule } from './counting';
import { matchUp, percent } from './play';

/** From this chance up, the dealer's risk of busting is worth a mention. */
const WEAK_DEALER = 1 / 3;

/** "a 62% chance", or "a chance of under 1%". */
function aChance(chance: number): string {
  const whole = Math.round(100 * chance);
  return percent(chance) === t('common-percent', { percent: whole })
    ? t('coach-chance', { percent: whole })
    : t('coach-chance-of', { figure: percent(chance) });
}

/** A tenth of a per cent tells the two sides of a third apart. */
export const percentTens = ({ tens }: Chances): number => Math.round(tens * 1000) / 10;

function whyBest(advice: Advice, shoe: CoachShoe): string {
  const { cards, up, rules, standard } = advice;
  const [appraisal, chances, total] = [advice[shoe], advice.chances[shoe], totalOf(cards)];
  const facts = {
    isOffFullShoe: shoe === 'full',
    matchUp: matchUp(cards, up),
    total: totalName(total),
    dealerBusts: percent(chances.dealerBust),
    canBust: chances.bust > 0,
    chance: aChance(chances.bust),
  };
  switch (standard.best) {
    case 'stand':
      return total.points < 17
        ? t('coach-why-stand-stiff', { ...facts, value: valueOf(up) })
        : t('coach-why-stand', { ...facts, holds: percent(chances.win + chances.push) });
    case 'hit': {
      if (cards.length + 1 === rules.charlie)
        return t('coach-why-hit-charlie', { ...facts, chance: aChance(1 - chances.bust) });
      const risk = facts.canBust ? 'bust' : total.soft ? 'soft' : 'safe';
      return paragraph(
        t('coach-why-hit', { ...facts, risk, isUnlikely: chances.win < 0.5, wins: percent(chances.win) }),
        cards.length + 2 === rules.charlie && t('coach-two-from-charlie'),
      );
    }
    case 'double':
      // A blackjack that takes only the opening bet can make a losing hand worth doubling.
      if (worth(appraisal, 'double') <= 0) return t('coach-why-double-losing', facts);
      return paragraph(
        t('coach-why-double', facts),
        chances.dealerBust >= WEAK_DEALER && t('coach-weak-dealer', facts),
      );
    case 'split': {
      const together = Math.max(
        ...PLAYS.map((play) => (play === 'split' ? -Infinity : worth(appraisal, play))),
      );
      const gain = worth(appraisal, 'split') <= 0 ? 'losesLess' : together < 0 ? 'turnsRound' : 'winsMore';
      return t('coach-why-split', { ...facts, gain, value: Math.max(...cards.map(valueOf)) });
    }
    case 'surrender':
      return t('coach-why-surrender', facts);
    case 'insure':
    case 'decline':
      return t('coach-why-insurance', {
        ...facts,
        isGood: standard.best === 'insure',
        tens: percentTens(chances),
      });
  }
}

/**
 * Why the advised play is right, in words for a beginner. The figures are those of the cards that are really
 * unseen, unless those speak for another play. It then says which shoe it means.
 */
export function reasonFor(advice: Advice): string {
  const { standard, cards, up } = advice;
  const { ruling, best, values } = standard;
  if (!ruling) return whyBest(advice, shortfall(advice.current, best) === 0 ? 'current' : 'full');
  return t('coach-why-by-index', {
    count: countText(ruling),
    isInsurance: 'insure' in values,
    hand: handOnChart(cards, up, standard),
    rule: indexRule(ruling),
  });
}

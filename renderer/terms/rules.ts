import { numberText } from '../../shared/catalogue/amounts';
import { asSentence, type Sentence } from '../../shared/catalogue/joining';
import { oddsName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { cutCardAt, leastDouble, shoeSize, type RuleFlag, type Rules } from '../../shared/game/rules';

const yesOrNo = (allowed: boolean): string => t(allowed ? 'common-yes' : 'common-no');

export function ruleRows(rules: Rules): string[][] {
  const flag = (name: RuleFlag, isOn = rules[name]): string[] => [t(`rules-${name}`), yesOrNo(isOn)];
  const hands = rules.maxSplitHands;
  const splitting = [
    flag('splitUnlikeTens'),
    flag('resplitAces', rules.resplitAces && hands > 2),
    flag('hitSplitAces'),
    flag('doubleAfterSplit'),
  ];
  return [
    [t('rules-decks'), numberText(rules.decks)],
    [t('rules-row-shuffle'), t('rules-row-shuffle.value', { cut: cutCardAt(rules), size: shoeSize(rules) })],
    [t('rules-row-blackjack'), oddsName(rules.blackjackPays)],
    [t('rules-row-wins'), oddsName(rules.winPays)],
    flag('dealerPeeks'),
    flag('dealerPlaysAfterBust'),
    flag('insurance'),
    [t('rules-row-double'), t('rules-row-double.value', { least: leastDouble(rules) })],
    [t('rules-maxSplitHands'), t('rules-row-split', { hands })],
    ...(hands > 1 ? splitting : []),
    flag('lateSurrender'),
    [t('rules-earlySurrender'), t('rules-row-early-surrender', { to: rules.earlySurrender ?? 'noCard' })],
    ...(rules.dealerPeeks
      ? []
      : [[t('rules-row-dealers-blackjack'), t('rules-row-dealers-blackjack.value', rules)]]),
    [t('rules-charlie'), t('rules-row-charlie', { cards: rules.charlie ?? 0 })],
  ];
}

/** The rules that change the play and that a table's lettering states, in a few words each. */
export const mainRules = (rules: Rules): Sentence[] => [
  t('table-blackjack-pays', { pays: rules.blackjackPays }),
  rules.dealerHitsSoft17 && t('table-rule-hits-soft-17'),
  rules.charlie !== null && t('table-rule-charlie', { cards: rules.charlie }),
  rules.winPays === 2 && t('table-rule-wins'),
  (rules.lateSurrender || rules.earlySurrender !== null) &&
    t('table-rule-surrender', { isEarly: rules.earlySurrender !== null }),
];

/** The others that do, where they differ from most casinos'. */
export const smallPrint = (rules: Rules): Sentence[] => [
  !rules.dealerPeeks && t('table-rule-no-peek', rules),
  rules.doubleOn !== 'any' && t('table-rule-double', { least: leastDouble(rules) }),
  rules.maxSplitHands === 1
    ? t('table-rule-no-split')
    : !rules.doubleAfterSplit && t('table-rule-no-double-after-split'),
];

/** Both, as they are read out. */
export const ruleSentences = (rules: Rules): Sentence[] =>
  [...mainRules(rules), ...smallPrint(rules)].map((rule) => rule && asSentence(rule));

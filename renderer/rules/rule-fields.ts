import { html, type TemplateResult } from 'lit';
import { moneyWords, numberText } from '../../shared/catalogue/amounts';
import { oddsName } from '../../shared/catalogue/names';
import { labelled, t, type PlainId } from '../../shared/catalogue/t';
import { MAX_BET } from '../../shared/game/money';
import { cutCardAt, leastDouble, shoeSize, type RuleFlag, type Rules } from '../../shared/game/rules';
import type { Limits } from '../../shared/game/tables';
import type { HouseDraft } from '../../shared/ipc/game';
import { checkbox, popUp, slider } from '../system7/controls';

/** No minimum is over any maximum. */
const LIMITS = {
  least: [1_00, 2_00, 5_00, 10_00, 15_00, 25_00, 50_00, 100_00],
  most: [100_00, 200_00, 500_00, 1000_00, 5000_00, 10_000_00, MAX_BET],
};

const group = (legend: PlainId, ...controls: TemplateResult[]): TemplateResult =>
  html`<fieldset>
    <legend>${t(legend)}</legend>
    ${controls}
  </fieldset>`;

/** A control for every rule, in four groups. */
export function ruleFields(
  { rules, limits }: HouseDraft,
  edit: (change: Partial<HouseDraft>) => void,
  startField: TemplateResult,
): TemplateResult {
  const change = (changed: Partial<Rules>): void => edit({ rules: { ...rules, ...changed } });
  const limit = (name: keyof Limits): TemplateResult =>
    popUp({
      ...labelled(`rules-${name}`),
      options: LIMITS[name].map((amount) => [
        amount,
        amount === MAX_BET ? t('common-none') : moneyWords(amount, 'USD'),
      ]),
      value: limits[name],
      change: (amount) => edit({ limits: { ...limits, [name]: amount } }),
    });
  const flag = (name: RuleFlag): TemplateResult =>
    checkbox({
      ...labelled(`rules-${name}`),
      checked: rules[name],
      change: (checked) => change({ [name]: checked }),
    });
  const choice = <Name extends Exclude<keyof Rules, 'reshuffleAt'>>(
    name: Name,
    values: Rules[Name][],
    nameOf: (value: Rules[Name]) => string,
  ): TemplateResult =>
    popUp({
      ...labelled(`rules-${name}`),
      options: values.map((value) => [value, nameOf(value)]),
      value: rules[name],
      change: (value) => change({ [name]: value }),
    });
  const share = Math.round(rules.reshuffleAt * 100);
  const shuffle = slider({
    label: t('rules-shuffle-at'),
    help: t('rules-shuffle-at.help', { cut: cutCardAt(rules), size: shoeSize(rules) }),
    ...{ min: 25, max: 90, step: 1, value: share },
    valueText: t('common-percent', { percent: share }),
    change: (value) => change({ reshuffleAt: value / 100 }),
  });

  const groups = [
    group(
      'rules-group-dealer',
      choice('decks', [1, 2, 3, 4, 5, 6, 7, 8], (decks) => numberText(decks)),
      shuffle,
      flag('dealerHitsSoft17'),
      flag('dealerPeeks'),
      flag('dealerPlaysAfterBust'),
    ),
    group(
      'rules-group-splitting',
      choice('maxSplitHands', [1, 2, 3, 4], (hands) => t('rules-maxSplitHands.option', { hands })),
      flag('doubleAfterSplit'),
      flag('splitUnlikeTens'),
      flag('resplitAces'),
      flag('hitSplitAces'),
    ),
    group(
      'rules-group-money',
      choice('blackjackPays', [1, 1.2, 1.5, 2], oddsName),
      choice('winPays', [1, 2], oddsName),
      choice('charlie', [null, 5, 6, 7], (cards) => t('rules-charlie.option', { cards: cards ?? 0 })),
      limit('least'),
      limit('most'),
      startField,
    ),
    group(
      'rules-group-choices',
      choice('doubleOn', ['any', '9-11', '10-11'], (doubleOn) =>
        t('rules-doubleOn.option', { least: leastDouble({ doubleOn }) }),
      ),
      flag('insurance'),
      flag('lateSurrender'),
      choice('earlySurrender', [null, 'notAce', 'any'], (to) =>
        t('rules-earlySurrender.option', { to: to ?? 'noCard' }),
      ),
      flag('originalBetOnly'),
    ),
  ];
  return html`<div class="columns">${groups}</div>`;
}

import { html, type TemplateResult } from 'lit';
import type { HouseDraft } from '../../shared/ipc/game';
import { formatMoney, MAX_BET } from '../../shared/money';
import { cutCardAt, oddsName, shoeSize, type Rules } from '../../shared/rules';
import type { Limits } from '../../shared/tables';
import { checkbox, popUp, slider } from '../mac/controls';

type Flag = { [Name in keyof Rules]: Rules[Name] extends boolean ? Name : never }[keyof Rules];

const DECKS = [1, 2, 3, 4, 5, 6, 7, 8];
/** No minimum is over any maximum. */
const LIMITS = {
  least: [1_00, 2_00, 5_00, 10_00, 15_00, 25_00, 50_00, 100_00],
  most: [100_00, 200_00, 500_00, 1000_00, 5000_00, 10_000_00, MAX_BET],
};

/** A control for every rule, in four groups. */
export function ruleFields(
  { rules, limits }: HouseDraft,
  edit: (change: Partial<HouseDraft>) => void,
): TemplateResult {
  const change = (changed: Partial<Rules>): void => edit({ rules: { ...rules, ...changed } });
  const limit = (name: keyof Limits, label: string, help: string): TemplateResult =>
    popUp({
      label,
      help,
      options: LIMITS[name].map((amount) => [
        amount,
        amount === MAX_BET ? 'None' : formatMoney(amount, 'USD'),
      ]),
      value: limits[name],
      change: (amount) => edit({ limits: { ...limits, [name]: amount } }),
    });
  const flag = (name: Flag, label: string, help: string): TemplateResult =>
    checkbox({ label, help, checked: rules[name], change: (checked) => change({ [name]: checked }) });
  const choice = <Name extends keyof Rules>(
    name: Name,
    label: string,
    help: string,
    options: [Rules[Name], string][],
  ): TemplateResult =>
    popUp({ label, help, options, value: rules[name], change: (value) => change({ [name]: value }) });
  const payouts = <Pays extends Rules['blackjackPays']>(...all: Pays[]): [Pays, string][] =>
    all.map((pays) => [pays, oddsName(pays)]);
  const share = Math.round(rules.reshuffleAt * 100);

  return html`<div class="columns">
    <fieldset>
      <legend>Shoe and dealer</legend>
      ${choice(
        'decks',
        'Decks',
        'How many decks are shuffled together.',
        DECKS.map((decks) => [decks, `${decks}`]),
      )}
      ${slider({
        label: 'Shuffle at',
        help: `The shoe is shuffled once ${cutCardAt(rules)} of its ${shoeSize(rules)} cards are dealt.`,
        min: 25,
        max: 90,
        step: 1,
        value: share,
        valueText: `${share}%`,
        change: (value) => change({ reshuffleAt: value / 100 }),
      })}
      ${flag('dealerHitsSoft17', 'Dealer hits soft 17', 'The dealer draws to a 17 that has an ace counting 11.')}
      ${flag('dealerPeeks', 'Dealer peeks for blackjack', "Under an ace or a ten, a dealer's blackjack ends the round before you can double or split into it.")}
      ${flag('dealerPlaysAfterBust', 'Dealer plays on after your bust', 'It changes no result, but you see more cards.')}
    </fieldset>
    <fieldset>
      <legend>Splitting</legend>
      ${choice('maxSplitHands', 'Split', 'How many hands a pair can become.', [
        [1, 'Never'],
        [2, 'To 2 hands'],
        [3, 'To 3 hands'],
        [4, 'To 4 hands'],
      ])}
      ${flag('doubleAfterSplit', 'Double after a split', 'A hand that came from a split can be doubled.')}
      ${flag('splitUnlikeTens', 'Split unlike tens', 'Any two cards that count 10 are a pair, such as a king and a 10.')}
      ${flag('resplitAces', 'Split aces again', 'A split ace that gets another ace can be split once more.')}
      ${flag('hitSplitAces', 'Draw to split aces', 'Without this, split aces get one card each.')}
    </fieldset>
    <fieldset>
      <legend>Money</legend>
      ${choice('blackjackPays', 'Blackjack', 'What a blackjack pays.', payouts(1, 1.2, 1.5, 2))}
      ${choice('winPays', 'Other wins', 'What every other win pays.', payouts(1, 2))}
      ${choice('charlie', 'Charlie', 'This many cards that do not bust win, whatever the dealer has.', [
        [null, 'None'],
        [5, '5 cards'],
        [6, '6 cards'],
        [7, '7 cards'],
      ])}
      ${limit('least', 'Minimum', 'The smallest opening bet on a hand.')}
      ${limit('most', 'Maximum', 'The largest opening bet on a hand. Doubles and splits can go beyond it.')}
    </fieldset>
    <fieldset>
      <legend>Your choices</legend>
      ${choice('doubleOn', 'Double on', 'Which first two cards can be doubled.', [
        ['any', 'Any two cards'],
        ['9-11', 'Hard 9 to 11'],
        ['10-11', 'Hard 10 or 11'],
      ])}
      ${flag('insurance', 'Insurance', "Under an ace, you can bet on the dealer's blackjack.")}
      ${flag('lateSurrender', 'Late surrender', 'After the peek, you can give up your first two cards for half the bet.')}
      ${choice(
        'earlySurrender',
        'Early surrender',
        'With no peek, you can give up your first two cards for half the bet, even if the dealer has blackjack.',
        [
          [null, 'None'],
          ['notAce', 'Not to an ace'],
          ['any', 'To any card'],
        ],
      )}
      ${flag('originalBetOnly', 'Lose original bet only', "With no peek, a dealer's blackjack takes your opening bet, and gives back doubles and splits.")}
    </fieldset>
  </div>`;
}

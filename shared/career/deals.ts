import { latinDigits } from '../controls/typed-numbers';
import { tidyText } from '../controls/typed-text';
import type { Cents } from '../game/money';
import { challengePurse, USUAL_RULES, type Table } from '../game/tables';
import { failure, success, type Result } from '../result';
import type { DealResult, DealRound, DealTry } from './progress';

export const DEAL_ROUNDS = 20;
export const DEAL_BET: Cents = 10_00;
export const MAX_CODE_LENGTH = 40;

/** The dealer plays on after a bust, so that every player sees the same dealer's hand. */
export const DEAL_TABLE: Table = {
  id: 'deal',
  // Not in the catalogue: it goes on record.
  name: 'Deal',
  rules: { ...USUAL_RULES, dealerPlaysAfterBust: true },
  purse: challengePurse({ start: 1000_00, least: DEAL_BET, most: DEAL_BET }),
  gesturePlay: false,
  builtIn: true,
  hue: 205,
};

/** Going by way of capitals makes "ß" and "SS" alike too. Release 2.0.0 did no more than this to a code. */
export const foldedCode = (typed: string): string =>
  latinDigits(typed.normalize('NFKC')).trim().toUpperCase().toLowerCase().normalize();

/** The one spelling of a code. */
export function parseCode(typed: string): Result<string> {
  const code = tidyText(foldedCode(tidyText(typed)));
  if (code === '') return failure({ code: 'noCode' });
  if (/[^\P{Cc}\t]/u.test(typed.trim())) return failure({ code: 'codeNotOneLine' });
  return code.length > MAX_CODE_LENGTH ? failure({ code: 'codeTooLong' }) : success(code);
}

export const isFinished = ({ rounds }: DealTry): boolean => rounds.length >= DEAL_ROUNDS;

export function resultOfDeal(rounds: readonly DealRound[]): DealResult {
  const total = (part: 'net' | 'coachNet' | 'cost'): number =>
    rounds.reduce((sum, round) => sum + round[part], 0);
  return {
    net: total('net'),
    coachNet: total('coachNet'),
    cost: Math.round(total('cost')),
    marks: rounds.map(({ net, coachNet }) => '-=+'.charAt(Math.sign(net - coachNet) + 1)).join(''),
  };
}

import { MAX_CODE_LENGTH } from '../career/deals';
import { MAX_PLAYER_NAME } from '../career/tournament';
import { shortened } from '../controls/typed-text';
import type { Problem } from '../game/problems';
import { SEATS } from '../game/seats';
import { MAX_HOUSE_TABLES, MAX_NAME_LENGTH } from '../game/tables';
import { MAX_TYPED_LENGTH } from '../ipc/game';
import type { StartFailure } from '../ipc/shell';
import { dayName } from './amounts';
import { paragraph, withCommas } from './joining';
import { tableName } from './names';
import { t } from './t';

const LIMITS = {
  nameTooLong: MAX_NAME_LENGTH,
  codeTooLong: MAX_CODE_LENGTH,
  tooManyTables: MAX_HOUSE_TABLES,
};

/** For the player in the renderer, and for the terminal in main. */
export function problemText(problem: Problem): string {
  const typed = 'typed' in problem ? shortened(problem.typed) : '';
  switch (problem.code) {
    case 'negativeAmount':
    case 'notAnAmount':
    case 'amountTooLarge':
    case 'fractionalBet':
    case 'notACard':
    case 'notADate':
      return t(`problem-${problem.code}`, { typed });
    case 'doubtfulMark':
      return t('problem-doubtfulMark', { ...problem, typed });
    case 'tooManyOfCard':
      return t('problem-tooManyOfCard', { ...problem, typed });
    case 'badSeats':
      return t('problem-badSeats', { ...problem, typed });
    case 'badBankroll':
      return t('problem-badBankroll', { why: problemText(problem.why) });
    case 'optionEmpty':
    case 'optionTooLong':
    case 'notWithDeal':
    case 'notWithDaily':
    case 'notWithTournament':
      return t(`problem-${problem.code}`, { option: problem.option, most: String(MAX_TYPED_LENGTH) });
    case 'tooManySeats':
      return t('problem-tooManySeats', { ...problem, needed: problem.spots + problem.others, seats: SEATS });
    case 'unknownTable':
    case 'unknownLanguage':
      return t(`problem-${problem.code}`, { typed, known: withCommas(...problem.known) });
    case 'casinoShut':
      return t('problem-casinoShut', { name: tableName(problem) });
    case 'playerNameTooLong':
      return t('problem-playerNameTooLong', { name: shortened(problem.name), most: MAX_PLAYER_NAME });
    case 'dayToCome':
      return t('problem-dayToCome', { day: dayName(problem.date) });
    case 'nameTaken':
    case 'namesAlike':
      return t(`problem-${problem.code}`, { name: shortened(problem.name) });
    case 'roundOpenAt':
      return t('problem-roundOpenAt', problem);
    case 'recordUnreadable':
    case 'recordNotChanged':
      return t(`problem-${problem.code}`, problem);
    case 'noSuchRound':
      return t('problem-noSuchRound', problem);
    case 'fileNotSaved':
      return t('problem-fileNotSaved', problem);
    case 'labFileUnread':
      return t('problem-labFileUnread', problem);
    case 'nameTooLong':
    case 'codeTooLong':
    case 'tooManyTables':
      return t(`problem-${problem.code}`, { most: LIMITS[problem.code] });
    default:
      return t(`problem-${problem.code}`);
  }
}

export const launchProblemText = (problem: Problem): string =>
  paragraph(problemText(problem), t('problem-options-unused'));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** In paragraphs. The page shows them, or main does if there is no page. */
export const startFailureText = (failure: StartFailure): string[] => [
  t('shell-could-not-start'),
  t('shell-cause', failure),
  t('shell-data-folder', failure),
];

/** The system's code for a failed read or write, such as `ENOSPC`. */
export type DiskCause = string;

export type AmountProblem =
  | { code: 'noAmount' | 'betOfNothing' }
  | { code: 'negativeAmount' | 'notAnAmount' | 'amountTooLarge' | 'fractionalBet'; typed: string }
  | { code: 'doubtfulMark'; typed: string; mark: 'comma' | 'point' };

export type CardsProblem =
  { code: 'notACard'; typed: string } | { code: 'tooManyOfCard'; typed: string; inShoe: number };

/** Why a request could not be met. A move that the rules forbid is a `Refusal` instead. */
export type Problem =
  | AmountProblem
  | CardsProblem
  | { code: 'badBankroll'; why: AmountProblem }
  | { code: 'optionEmpty' | 'optionTooLong'; option: string }
  | { code: 'badSeats'; option: string; typed: string; least: number; most: number }
  | { code: 'tooManySeats'; spots: number; others: number }
  | { code: 'notWithDeal' | 'notWithDaily' | 'notWithTournament'; option: string }
  | { code: 'notADate'; typed: string }
  | { code: 'dayToCome'; date: string }
  | { code: 'namesAlike' | 'playerNameTooLong'; name: string; player: string }
  | { code: 'noPlayerName'; player: string }
  | { code: 'unknownTable' | 'unknownLanguage'; typed: string; known: string[] }
  | { code: 'nameTaken' | 'roundOpenAt'; name: string }
  | { code: 'casinoShut'; id: string; name: string }
  | { code: 'recordUnreadable' | 'recordNotChanged'; cause: DiskCause }
  | { code: 'noSuchRound'; round: number }
  | { code: 'labFileUnread'; file: string }
  | { code: 'fileNotSaved'; file: string; cause: DiskCause }
  | {
      code:
        | 'noSuchTable'
        | 'tableChanged'
        | 'noName'
        | 'nameTooLong'
        | 'surrenderNeedsPeek'
        | 'originalBetNeedsNoPeek'
        | 'earlySurrenderNeedsNoPeek'
        | 'noCode'
        | 'codeTooLong'
        | 'codeNotOneLine'
        | 'firstTryCounts'
        | 'noDealResult'
        | 'noHints'
        | 'tooManyTables'
        | 'builtInTable'
        | 'nothingToDecide'
        | 'noIndices'
        | 'coachStopped'
        | 'labStopped'
        | 'recordStopped'
        | 'recordIsNewer'
        | 'recordDamaged'
        | 'recordImporting'
        | 'gameUnsaved'
        | 'nothingCleared'
        | 'zoomInFullScreen'
        | 'largestSize'
        | 'smallestSize'
        | 'nothingToShare'
        | 'noBrowser';
    };

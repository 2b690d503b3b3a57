// What is said and shown of any challenge. Each kind's own words are in a file of its own.
import { hasMistakes, type Challenge } from '../../shared/career/challenges';
import { DAILY_HANDS, dailyScore } from '../../shared/career/daily';
import { DEAL_ROUNDS, resultOfDeal } from '../../shared/career/deals';
import { casinoOf } from '../../shared/career/tour';
import { TOURNAMENT_ROUNDS } from '../../shared/career/tournament';
import type { Reward } from '../../shared/career/venues';
import { dollars } from '../../shared/catalogue/amounts';
import { asSentence, listOf, paragraph } from '../../shared/catalogue/joining';
import { regularName, shownName, tableName } from '../../shared/catalogue/names';
import { leadIn } from '../../shared/catalogue/share-text';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Snapshot } from '../../shared/game/snapshot';
import type { Purse } from '../../shared/game/tables';
import { dailyName, dailyReason, dailyTableNews, dailyVerdict } from './daily';
import { dealNews } from './deal';
import { standingsList, tournamentNews } from './tournament';
import { goalChance, visitNews } from './visit';

/** What follows the result of a round. */
export function scoreNews(game: Snapshot): Words {
  const { challenge, table, settings } = game;
  const casino = casinoOf(table.id);
  switch (challenge?.kind) {
    case undefined:
      return '';
    case 'visit':
      return casino ? paragraph(...visitNews(casino, challenge, game)) : '';
    case 'deal':
      return paragraph(...dealNews(challenge.rounds));
    case 'tournament':
      return paragraph(...tournamentNews(challenge, game));
    case 'daily': {
      const answer = challenge.answers.at(-1);
      return paragraph(answer && dailyVerdict(answer), answer && dailyReason(answer, settings.verbosity));
    }
  }
}

/** Where a challenge stands, in a few short lines. */
export function standing({ challenge, view }: Snapshot): Words[] {
  // The round on the table keeps its number until it is cleared.
  const present = (played: number, rounds: number): { round: number; rounds: number } => ({
    round: Math.min(played + Number(view.phase !== 'over'), rounds),
    rounds,
  });
  switch (challenge?.kind) {
    case undefined:
      return [];
    case 'visit':
      return [
        t('challenge-round', present(challenge.rounds, challenge.terms.rounds)),
        t('challenge-goal', { goal: dollars(challenge.terms.goal) }),
        goalChance(challenge, view.active !== null),
      ].filter(Boolean);
    case 'deal':
      return [
        t('challenge-round', present(challenge.rounds.length, DEAL_ROUNDS)),
        t('challenge-lead', leadIn(resultOfDeal(challenge.rounds))),
      ];
    case 'daily':
      return [
        t('daily-hand', present(challenge.answers.length, DAILY_HANDS)),
        t('daily-score', { score: dailyScore(challenge) }),
      ];
    case 'tournament': {
      // Its next bets are shown as soon as a round is paid.
      const round = challenge.rounds.length + Number(!challenge.isOver);
      return [t('challenge-round', { round, rounds: TOURNAMENT_ROUNDS })];
    }
  }
}

/** The same, with all that the felt has on show about it. */
export function fullStanding(game: Snapshot): Words {
  const { challenge, view } = game;
  const lines = standing(game).map(asSentence);
  if (challenge?.kind === 'daily') return paragraph(dailyTableNews(challenge, view.rules), ...lines);
  return challenge?.kind === 'tournament'
    ? paragraph(...standingsList(challenge), ...lines)
    : paragraph(...lines);
}

/** The open table's name. */
export function placeName({ table, challenge }: Pick<Snapshot, 'table' | 'challenge'>): string {
  if (challenge?.kind === 'deal') return t('challenge-deal-name', { code: shownName(challenge.code) });
  if (challenge?.kind === 'tournament') return t('tournament-name', { code: challenge.code });
  return challenge?.kind === 'daily' ? dailyName(challenge) : tableName(table);
}

export const NEXT_COMMANDS = {
  onward: 'nextVisit',
  again: 'nextVisit',
  calendar: 'dealCalendar',
  code: 'dealByCode',
  tournament: 'tournament',
} as const;

/** What Enter does at the end. */
export function nextAfter(challenge: Challenge): keyof typeof NEXT_COMMANDS {
  if (challenge.kind === 'visit') return challenge.end === 'goal' ? 'onward' : 'again';
  if (challenge.kind === 'tournament') return 'tournament';
  return challenge.kind === 'daily' || challenge.counts ? 'calendar' : 'code';
}

/** What R does at the end, if anything. */
export const reviewOf = (challenge: Challenge): 'reviewDaily' | 'reviewMistakes' | null =>
  challenge.kind === 'daily' ? 'reviewDaily' : hasMistakes(challenge) ? 'reviewMistakes' : null;

/** It has earned a score that has no name on it. */
export const isUnsigned = ({ challenge, settings }: Snapshot): boolean =>
  challenge?.kind === 'visit' && challenge.end === 'goal' && settings.registeredTo === '';

export const rewardName = (reward: Reward): string => t(`place-reward-${reward}`);

export const companyOf = ({ company = [] }: Purse): string => listOf('conjunction', company.map(regularName));

// What the card at the end of each kind of challenge has to tell.
import { html, nothing, type TemplateResult } from 'lit';
import type { Challenge, OpenDaily, OpenTournament } from '../../shared/career/challenges';
import { chartsScore, DAILY_HANDS, dailyScore, HAND_POINTS } from '../../shared/career/daily';
import { resultOfDeal } from '../../shared/career/deals';
import type { DealTry, Visit } from '../../shared/career/progress';
import {
  casinoOf,
  CASINOS,
  LEAST_DECISIONS,
  starsOfVisit,
  visitScore,
  type Casino,
  type Stars,
} from '../../shared/career/tour';
import { isShared, ranked, TOURNAMENT_ROUNDS, turningRound } from '../../shared/career/tournament';
import { dollars, numberText } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { regularAt } from '../../shared/game/regulars';
import type { Snapshot } from '../../shared/game/snapshot';
import { icon } from '../system7/icons';
import { placeName } from '../terms/challenge';
import { dailyReason, dailyResult, dailyStreak, dailyVerdict } from '../terms/daily';
import { dealSkill, dealWinner } from '../terms/deal';
import { nameIn, storysSeat, tournamentWinner, turningPoint, winnersOf } from '../terms/tournament';
import { goodBets, helpNote, rightPlays, visitEnd, worstBetNote } from '../terms/visit';
import { portrait } from '../widgets/pictures';
import { starRow } from '../widgets/stars';
import { pointBoxes } from './daily-cards';

export interface Story {
  /** For a screen reader. */
  name: string;
  isTriumph: boolean;
  picture: TemplateResult;
  headline: Words;
  subtitle: Words;
  body: TemplateResult;
  /** The casino that it has opened. */
  opens?: Casino;
}

export const pictured = (picture: unknown, text: Words): TemplateResult =>
  html`<li>${picture}<span>${text}</span></li>`;

function visitStory({ view }: Snapshot, visit: Visit, casino: Casino): Story {
  const stars = starsOfVisit(visit);
  const star = (name: keyof Stars, text: Words): TemplateResult =>
    pictured(starRow(Number(stars[name]), 1), text);
  const rule = (all: number): string =>
    t('challenge-star-rule', { isTooFew: all < LEAST_DECISIONS, least: LEAST_DECISIONS });
  const notes = paragraph(helpNote(visit), worstBetNote(visit));
  return {
    name: t('challenge-end-of-visit'),
    isTriumph: stars.goal,
    picture: portrait(casino.venue, stars.goal ? 'glad' : 'glum'),
    headline: visitEnd(visit),
    subtitle: paragraph(
      t('challenge-ending-visit', { money: dollars(view.bankroll), rounds: visit.rounds }),
      stars.goal && t('challenge-visit-score', { score: visitScore(casino, visit) }),
    ),
    body: html`<ul class="reasons">
        ${star('goal', t('challenge-star-goal', { isWon: stars.goal, goal: dollars(visit.terms.goal) }))}
        ${star('plays', paragraph(rightPlays(visit), !stars.plays && rule(visit.decisions)))}
        ${star('bets', paragraph(goodBets(visit), !stars.bets && rule(visit.bets)))}
      </ul>
      ${notes ? html`<p>${notes}</p>` : nothing}`,
    opens: stars.goal ? CASINOS[CASINOS.indexOf(casino) + 1] : undefined,
  };
}

function dealStory(game: Snapshot, { rounds }: DealTry): Story {
  const result = resultOfDeal(rounds);
  const count = (mark: string): number => result.marks.split(mark).length - 1;
  return {
    name: t('challenge-end-of-deal'),
    isTriumph: false,
    picture: icon('calendar'),
    headline: dealWinner(result),
    subtitle: placeName(game),
    body: html`<p
        class="marks"
        role="img"
        aria-label=${t('challenge-marks', { better: count('+'), worse: count('-') })}
      >
        ${[...result.marks].map((mark) => html`<span data-mark=${mark}>${mark}</span>`)}
      </p>
      <p class="caption" aria-hidden="true">${t('challenge-marks.key')}</p>
      <p>${dealSkill(result)}</p>`,
  };
}

function dailyStory(daily: OpenDaily): Story {
  const last = daily.answers.at(-1);
  return {
    name: t('daily-scorecard'),
    isTriumph: dailyScore(daily) === DAILY_HANDS * HAND_POINTS,
    picture: icon('calendar'),
    headline: dailyResult(daily),
    subtitle: dailyStreak(daily),
    body: html`${pointBoxes(daily)}
      <p>${t('daily-chart-would', { score: chartsScore(daily) })}</p>
      ${last ? html`<p class="last-verdict"><strong>${t('daily-last-hand', { verdict: dailyVerdict(last) })}</strong> <span>${dailyReason(last, 'brief')}</span></p>` : nothing}`,
  };
}

/** A bar for each round, as high as the chance that it left. */
function chanceBars(tournament: OpenTournament): TemplateResult {
  const seat = storysSeat(tournament);
  const turned = turningRound(tournament, seat).round;
  return html`<div class="chance-bars" aria-hidden="true" data-balloon=${t('tournament-bars-help')}>
    ${Array.from({ length: TOURNAMENT_ROUNDS }, (_, round) => html`<span class=${round === turned ? 'turned' : ''} .style=${`--chance:${tournament.rounds[round]?.chances[seat] ?? 0}`}>${numberText(round + 1)}</span>`)}
  </div>`;
}

function tournamentStory(tournament: OpenTournament): Story {
  const [{ player: winner } = { player: 0 }] = winnersOf(tournament);
  const isPersons = winner === 0 || winner in tournament.people;
  const { won, played } = tournament;
  const places = ranked(tournament.seats).map(({ player, chips, place }) =>
    t('tournament-final-place', { place, name: nameIn(tournament, player), chips: dollars(chips) }),
  );
  return {
    name: t('tournament-end'),
    isTriumph: isPersons,
    picture: portrait(isPersons ? tournament.venue : regularAt(tournament, winner), 'glad'),
    headline: tournamentWinner(tournament),
    subtitle:
      isShared(tournament) || !tournament.counts
        ? t('tournament-name', tournament)
        : t('tournament-tally', { won, played }),
    body: html`<div class="final">
        <ol>
          ${places.map((place) => html`<li>${place}</li>`)}
        </ol>
        ${chanceBars(tournament)}
      </div>
      <p>${turningPoint(tournament)}</p>`,
  };
}

export function storyOf(game: Snapshot, challenge: Challenge): Story {
  switch (challenge.kind) {
    case 'visit':
      return visitStory(game, challenge, casinoOf(game.table.id) as Casino);
    case 'deal':
      return dealStory(game, challenge);
    case 'daily':
      return dailyStory(challenge);
    case 'tournament':
      return tournamentStory(challenge);
  }
}

import { regularName } from '../catalogue/names';
import { t } from '../catalogue/t';
import { listedIn } from '../catalogue/words';
import { tidyText } from '../controls/typed-text';
import type { Cents } from '../game/money';
import { REGULAR_IDS, type Regular } from '../game/regulars';
import { SEATS } from '../game/seats';
import { challengePurse, USUAL_RULES, type Table } from '../game/tables';
import { failure, success, type Result } from '../result';
import type { Tournament } from './progress';

export const TOURNAMENT_ID = 'tournament';
export const TOURNAMENT_ROUNDS = 12;
export const MAX_PLAYER_NAME = 12;

/** Each seat's player, from the left. The owner, who is player 0, sits in the middle. */
export const TOURNAMENT_SEATS = [1, 2, 0, 3, 4];

/** They are the same at every casino. */
export const TOURNAMENT_TERMS = { start: 250_00, least: 5_00, most: 250_00 };

/** In so many last rounds, the coach tries out every bet and play. */
export const LAST_ROUNDS = 4;

/** She is in every tournament that has a seat for her. */
export const EXPERT: Regular = 'mei';

/** The others bet as they do on the Tour, until so many rounds are left. From then on they bet to take the lead. */
export const DASHES: Record<Regular, number> = {
  slim: 1,
  dot: 2,
  doc: 1,
  ruby: 3,
  lou: 2,
  mei: 0,
  otis: 3,
  vera: 2,
};

/** They do so at any time when they are this far behind. */
export const FAR_BEHIND: Cents = TOURNAMENT_TERMS.start;

export const TOURNAMENT_TABLE: Table = {
  id: TOURNAMENT_ID,
  // Not in the catalogue: it goes on record.
  name: 'Tournament',
  rules: USUAL_RULES,
  purse: challengePurse(TOURNAMENT_TERMS),
  gesturePlay: false,
  builtIn: true,
};

/** A seat as everyone can see it. `chips` include those on the table, and `bet` is 0 until it is made. */
export interface SeatStanding {
  player: number;
  chips: Cents;
  bet: Cents;
}

/** The most chips first. Those who are level share a place, which counts from 1. */
export const ranked = (seats: readonly SeatStanding[]): (SeatStanding & { place: number })[] =>
  seats
    .map((seat) => ({ ...seat, place: 1 + seats.filter(({ chips }) => chips > seat.chips).length }))
    .sort((a, b) => a.place - b.place);

export const isOut = ({ chips }: Pick<SeatStanding, 'chips'>): boolean => chips < TOURNAMENT_TERMS.least;

/** More than one person is playing. */
export const isShared = ({ people }: Pick<Tournament, 'people'>): boolean => Object.keys(people).length > 1;

/** One person alone needs no name. Where there are more, each has one that nobody else at the table could have. */
export function checkPeople(typed: Partial<Tournament['people']>): Result<Tournament['people']> {
  const people = Object.entries({ 0: '', ...typed }).map(
    ([player, name]) => [player, tidyText(name)] as const,
  );
  if (people.length === 1) return success({});
  const taken = [...REGULAR_IDS.map(regularName), ...listedIn(t('tournament-taken-names'))].map((name) =>
    name.toLowerCase(),
  );
  for (const [player, name] of people) {
    if (name === '') return failure({ code: 'noPlayerName', player });
    if (name.length > MAX_PLAYER_NAME) return failure({ code: 'playerNameTooLong', name, player });
    if (taken.includes(name.toLowerCase())) return failure({ code: 'namesAlike', name, player });
    taken.push(name.toLowerCase());
  }
  return success(Object.fromEntries(people));
}

/** The round, counted from 0, that moved a seat's chance furthest towards how it ended. */
export function turningRound(
  { rounds }: Pick<Tournament, 'rounds'>,
  seat: number,
): { round: number; from: number; to: number } {
  const chances = [1 / SEATS, ...rounds.map((round) => round.chances[seat] ?? 0)];
  const way = (chances.at(-1) ?? 0) > 0 ? 1 : -1;
  return rounds
    .map((_, round) => ({ round, from: chances[round] ?? 0, to: chances[round + 1] ?? 0 }))
    .reduce((most, each) => (way * (each.to - each.from) > way * (most.to - most.from) ? each : most));
}

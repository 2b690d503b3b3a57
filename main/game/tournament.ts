import { hash } from 'node:crypto';
import { lockOn, type OpenTournament } from '../../shared/career/challenges';
import { parseCode } from '../../shared/career/deals';
import type { Progress, Tournament } from '../../shared/career/progress';
import { casinoAt, type Casino } from '../../shared/career/tour';
import {
  checkPeople,
  EXPERT,
  isOut,
  TOURNAMENT_ID,
  TOURNAMENT_ROUNDS,
  TOURNAMENT_SEATS,
  TOURNAMENT_TABLE,
  TOURNAMENT_TERMS,
} from '../../shared/career/tournament';
import type { Venue } from '../../shared/career/venues';
import { REGULAR_IDS, type Regular } from '../../shared/game/regulars';
import { SEATS } from '../../shared/game/seats';
import type { Table } from '../../shared/game/tables';
import type { TournamentSetUp } from '../../shared/ipc/game';
import { failure, success, type Result } from '../../shared/result';
import { randomOf } from '../daily/code-random';
import { moneyHeld } from '../engine/funds';
import { OWNER, peopleAt, turnOf } from '../engine/seating';
import { freshShoe, shuffled } from '../engine/shoe';
import type { Bettor, Random, Shoe, Step, TableState } from '../engine/state';
import type { SavedGame } from '../storage/format';
import { bestTournamentBet, chancesFrom } from '../tournament/bets';
import { fieldOf, seatOfPlayer } from '../tournament/position';
import { rivalsBet } from '../tournament/rivals';
import { shareOfWin } from '../tournament/simulation';
import type { Sitting } from './sitting';

const MOST_TOURNAMENTS = 6;

/** For the chances that are kept after each round, to show where the game turned. */
const ROUNDS_PLAYED = 24_000;

const casinoIn = (venue: Venue): Casino => casinoAt({ venue }) as Casino;

export function tableOfTournament({ venue, company, people }: Tournament): Table {
  const { rules, hue } = casinoIn(venue);
  return { ...TOURNAMENT_TABLE, rules, hue, venue, purse: { ...TOURNAMENT_TABLE.purse, company, people } };
}

export function tournamentInPlay(
  progress: Progress,
  tournament: Tournament,
  state: TableState,
): OpenTournament {
  const { chips, bets, firstSeat } = fieldOf(state, tournament);
  return {
    ...{ kind: 'tournament', ...tournament, firstSeat },
    seats: TOURNAMENT_SEATS.map((player, seat) => ({
      player,
      chips: chips[seat] ?? 0,
      bet: bets[seat] ?? 0,
    })),
    played: progress.tournamentsPlayed,
    won: progress.tournamentsWon,
  };
}

/** Each round has a shoe to itself, so that no play changes a later round's cards. `round` counts from 0. */
const shoeOfRound = ({ code, venue }: Tournament, round: number): Shoe => ({
  ...freshShoe(casinoIn(venue).rules, randomOf('tournament', round, code)),
  twoEnded: true,
});

/** The expert takes a seat that no person has, if there is one. */
function companyOfCode(code: string, people: Tournament['people']): Regular[] {
  const random = randomOf('rivals', code);
  const others = shuffled(
    REGULAR_IDS.filter((who) => who !== EXPERT),
    random,
  ).slice(0, SEATS - 1);
  const place = shuffled([...others.keys()], random).find((each) => !(each + 1 in people));
  return place === undefined ? others : others.with(place, EXPERT);
}

export const newTournament = (code: string, venue: Venue, people: Tournament['people']): Tournament => ({
  ...{ code, venue, people },
  company: companyOfCode(code, people),
  rounds: [],
  isOver: false,
  counts: false,
});

export function firstTable(tournament: Tournament): TableState {
  const { code, venue, people } = tournament;
  return {
    rules: casinoIn(venue).rules,
    players: TOURNAMENT_SEATS.map((_, player) => ({
      kind: player === OWNER || player in people ? 'person' : 'rival',
      bankroll: TOURNAMENT_TERMS.start,
    })),
    seats: TOURNAMENT_SEATS.map((player) => ({ player, line: [], lastBet: 0 })),
    firstSeat: randomOf('first', 'bet', code)(SEATS),
    betsMade: 0,
    shoe: shoeOfRound(tournament, 0),
    round: null,
    lastDay: null,
  };
}

const keyOf = ({ code, venue, people }: Tournament): string => JSON.stringify([code, venue, people]);

/** Where the table of an unfinished one is saved while another is played. */
const shelfOf = (tournament: Tournament): string =>
  `${TOURNAMENT_ID}-${hash('sha256', keyOf(tournament)).slice(0, 12)}`;

export function sitAtTournament(
  { progress, tables }: SavedGame,
  setUp: TournamentSetUp,
  random: Random,
  afresh: boolean,
): Result<Sitting> {
  const { venue } = setUp;
  const [code, people] = [
    parseCode(setUp.code ?? String(100_000 + random(900_000))),
    checkPeople(setUp.people),
  ];
  if (!code.ok) return code;
  if (!people.ok) return people;
  const lock = lockOn(casinoIn(venue), progress);
  if (lock) return failure({ code: 'casinoShut', id: lock.id, name: lock.name });
  const fresh = { ...newTournament(code.value, venue, people.value), counts: setUp.code === null };

  const unfinished = progress.tournaments.flatMap((tournament, index, { length }) => {
    const state = tables[index === length - 1 ? TOURNAMENT_ID : shelfOf(tournament)];
    const isGivenUp = afresh && index === length - 1;
    return state && !tournament.isOver && !isGivenUp ? [{ tournament, state }] : [];
  });
  const earlier = unfinished.find(({ tournament }) => keyOf(tournament) === keyOf(fresh));
  const shelved = unfinished
    .filter(
      ({ tournament, state }) =>
        keyOf(tournament) !== keyOf(fresh) && (tournament.rounds.length > 0 || state.round),
    )
    .slice(1 - MOST_TOURNAMENTS);
  const { tournament, state } = earlier ?? { tournament: fresh, state: firstTable(fresh) };
  return success({
    table: TOURNAMENT_ID,
    progress: { ...progress, tournaments: [...shelved.map((each) => each.tournament), tournament] },
    state,

    tables: Object.fromEntries([
      ...Object.entries(tables).filter(([id]) => !id.startsWith(TOURNAMENT_ID)),
      ...shelved.map((each) => [shelfOf(each.tournament), each.state] as const),
    ]),
  });
}

export const bettorIn =
  (tournament: Tournament): Bettor =>
  (state, seat) =>
    rivalsBet(fieldOf(state, tournament, seat), seat);

/** After a round, the first bet moves on and the next shoe comes in. It is over when no person has anyone left to play. */
export function afterRound(
  tournament: Tournament,
  settled: TableState,
): { state: TableState; isOver: boolean } {
  const count = tournament.rounds.length + 1;
  const moved = {
    ...settled,
    firstSeat: (settled.firstSeat + 1) % SEATS,
    shoe: shoeOfRound(tournament, count),
  };
  const isIn = (player: number): boolean => !isOut({ chips: moneyHeld(moved, player) });
  const people = peopleAt(moved, moved);
  const isOver =
    count >= TOURNAMENT_ROUNDS || !people.some(isIn) || TOURNAMENT_SEATS.filter(isIn).length === 1;
  return { state: { ...moved, betsMade: isOver ? people.indexOf(OWNER) : people.findIndex(isIn) }, isOver };
}

export function followTournament(progress: Progress, played: Step): Step & { progress: Progress } {
  const [before, { round }] = [progress.tournaments.at(-1), played.state];
  if (!before || !round || !played.events.some(({ type }) => type === 'settled'))
    return { ...played, progress };
  const { state, isOver } = afterRound(before, played.state);
  const summary: Tournament['rounds'][number] = {
    bets: round.seats.map(({ bet }) => bet),
    chips: [],
    chances: [],
  };
  const tournament = { ...before, rounds: [...before.rounds, summary], isOver };
  const field = fieldOf(state, tournament);
  const own = seatOfPlayer(turnOf(state));
  // The last bet makes most difference, so there the chance is that of the coach's.
  if (field.roundsLeft === 1) field.bets[own] = bestTournamentBet(round.rules, field, own);
  const chances = chancesFrom(round.rules, field, isOver ? 1 : Math.ceil(ROUNDS_PLAYED / field.roundsLeft));
  summary.chips = field.chips;
  summary.chances = chances.map((chance) => Number(chance.toFixed(3)));
  const isWon = isOver && shareOfWin(field.chips, seatOfPlayer(OWNER)) > 0;
  return {
    state,
    events: played.events.filter((event) => event.type !== 'shuffled' || event.discardsOnly),
    progress: {
      ...progress,
      tournaments: progress.tournaments.with(-1, tournament),
      // One that is given up after its first round has been played, and lost.
      tournamentsPlayed: progress.tournamentsPlayed + Number(before.counts && before.rounds.length === 0),
      tournamentsWon: progress.tournamentsWon + Number(before.counts && isWon),
    },
  };
}

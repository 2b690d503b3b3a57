import type { OpenTournament } from '../../shared/career/challenges';
import type { Tournament } from '../../shared/career/progress';
import {
  DASHES,
  EXPERT,
  isOut,
  isShared,
  LAST_ROUNDS,
  ranked,
  TOURNAMENT_ROUNDS,
  TOURNAMENT_SEATS,
  TOURNAMENT_TERMS,
  turningRound,
  type SeatStanding,
} from '../../shared/career/tournament';
import { dollars } from '../../shared/catalogue/amounts';
import { listOf, paragraph, type Sentence } from '../../shared/catalogue/joining';
import { playerName, regularName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { REGULARS, usualBet, type Regular } from '../../shared/game/regulars';
import type { Snapshot } from '../../shared/game/snapshot';
import { percent, winnings } from './play';

/** One person alone is "You". */
export const nameIn = (tournament: Tournament, player: number): string =>
  player === 0 && !isShared(tournament) ? t('tournament-you') : playerName(tournament, player);

export const roundsLeftIn = ({ rounds }: Tournament): number => TOURNAMENT_ROUNDS - rounds.length;

export const inBettingOrder = ({ seats, firstSeat }: OpenTournament): SeatStanding[] => [
  ...seats.slice(firstSeat),
  ...seats.slice(0, firstSeat),
];

/** The bets among these seats. In the last rounds, what they are made out of matters too. */
export function betsOf(tournament: OpenTournament, seats: SeatStanding[]): Words[] {
  const withChips = roundsLeftIn(tournament) <= LAST_ROUNDS;
  return seats
    .filter(({ bet }) => bet > 0)
    .map(({ player: who, bet, chips }) =>
      t('tournament-bets', {
        name: nameIn(tournament, who),
        bet: dollars(bet),
        chips: dollars(chips),
        withChips,
      }),
    );
}

/** The bets that are made before a player's, or after it. */
export function othersBets(tournament: OpenTournament, player: number, side: 'before' | 'after'): Words[] {
  const order = inBettingOrder(tournament);
  const place = order.findIndex((seat) => seat.player === player);
  return betsOf(tournament, side === 'before' ? order.slice(0, place) : order.slice(place + 1));
}

/** Where a person stands beside the leader or, if they lead, beside the next. */
function personsPlace(tournament: OpenTournament, player: number): Words {
  const order = ranked(tournament.seats);
  const [own, rival] = [
    order.find((seat) => seat.player === player),
    order.find((seat) => seat.player !== player),
  ];
  if (!own || !rival) return '';
  const gap = own.chips - rival.chips;
  return t('tournament-place', {
    side: gap > 0 ? 'ahead' : gap < 0 ? 'behind' : 'level',
    place: own.place,
    gap: dollars(Math.abs(gap)),
    name: nameIn(tournament, rival.player),
  });
}

/** Every seat, the leader first. */
export const standingsList = (tournament: OpenTournament): Words[] =>
  ranked(tournament.seats).map(({ player, chips, bet }) =>
    t('tournament-standing', {
      name: nameIn(tournament, player),
      chips: dollars(chips),
      bet: dollars(bet),
      state: isOut({ chips }) ? 'out' : bet > 0 ? 'hasBet' : 'waits',
    }),
  );

export const turnOfPerson = (tournament: Tournament, player: number): Sentence =>
  isShared(tournament) && !tournament.isOver && t('tournament-turn', { name: nameIn(tournament, player) });

export const winnersOf = ({ seats }: OpenTournament): SeatStanding[] =>
  ranked(seats).filter(({ place }) => place === 1);

export function tournamentWinner(tournament: OpenTournament): string {
  const winners = winnersOf(tournament).map(({ player }) => player);
  const names = listOf(
    'conjunction',
    winners.map((player) => nameIn(tournament, player)),
  );
  if (winners.length > 1) return t('tournament-tie', { names });
  if (!isShared(tournament) && winners.includes(0)) return t('tournament-you-win');
  const isCutShort =
    roundsLeftIn(tournament) > 0 && tournament.seats.filter((seat) => !isOut(seat)).length > 1;
  return isCutShort
    ? t('tournament-cut-short', { isShared: isShared(tournament) })
    : t('tournament-winner', { name: names });
}

/** The seat whose story the ending tells: one person's own, or else the winner's. */
export const storysSeat = (tournament: OpenTournament): number =>
  TOURNAMENT_SEATS.indexOf(isShared(tournament) ? (winnersOf(tournament)[0]?.player ?? 0) : 0);

export function turningPoint(tournament: OpenTournament): Words {
  const seat = storysSeat(tournament);
  const { round, from, to } = turningRound(tournament, seat);
  const [before, after] = [tournament.rounds[round - 1], tournament.rounds[round]];
  const nets = TOURNAMENT_SEATS.map(
    (_, each) => (after?.chips[each] ?? 0) - (before?.chips[each] ?? TOURNAMENT_TERMS.start),
  );
  const gains = TOURNAMENT_SEATS.map((_, each) => (after?.chances[each] ?? 0) - (before?.chances[each] ?? 0));
  // The other side of the turn: who gained what this seat lost, or lost what it gained.
  const other = gains.indexOf(to > from ? Math.min(...gains) : Math.max(...gains));
  const did = (each: number): Words =>
    t('tournament-did', {
      name: nameIn(tournament, TOURNAMENT_SEATS[each] ?? 0),
      bet: dollars(after?.bets[each] ?? 0),
      ...winnings(nets[each] ?? 0, 'USD'),
    });
  return paragraph(
    t('tournament-turned', { round: round + 1 }),
    did(seat),
    other !== seat && (after?.bets[other] ?? 0) > 0 && did(other),
    t('tournament-chance-moved', {
      isShared: isShared(tournament),
      name: nameIn(tournament, TOURNAMENT_SEATS[seat] ?? 0),
      from: percent(from),
      to: percent(to),
    }),
  );
}

const justOut = (tournament: OpenTournament): string[] =>
  tournament.seats.flatMap((seat, index) =>
    isOut(seat) && (tournament.rounds.at(-1)?.bets[index] ?? 0) > 0
      ? t('tournament-out', { name: nameIn(tournament, seat.player) })
      : [],
  );

/** The round to come, and the bets that the person whose turn it is can see. */
export function nextBets(tournament: OpenTournament, player: number): Sentence[] {
  const bets = othersBets(tournament, player, 'before');
  return [
    t('tournament-next-round', { round: tournament.rounds.length + 1, left: roundsLeftIn(tournament) }),
    ...bets,
    isShared(tournament) ? turnOfPerson(tournament, player) : bets.length === 0 && t('tournament-you-first'),
  ];
}

/** What follows the result of a round. */
export function tournamentNews(tournament: OpenTournament, { view, settings }: Snapshot): Sentence[] {
  if (tournament.isOver)
    return [tournamentWinner(tournament), ...standingsList(tournament), turningPoint(tournament)];
  const leaders = winnersOf(tournament);
  const names = listOf(
    'conjunction',
    leaders.map(({ player }) => nameIn(tournament, player)),
  );
  const saysBets = settings.verbosity !== 'brief' || roundsLeftIn(tournament) <= LAST_ROUNDS;
  return [
    isShared(tournament)
      ? t('tournament-leader', { names, count: leaders.length, chips: dollars(leaders[0]?.chips ?? 0) })
      : personsPlace(tournament, view.player),
    ...justOut(tournament),
    ...(saysBets ? nextBets(tournament, view.player) : [turnOfPerson(tournament, view.player)]),
  ];
}

/** How a rival bets. */
export const rivalsWay = (who: Regular): Words =>
  who === EXPERT
    ? t('tournament-way-expert', { name: regularName(who) })
    : paragraph(
        t('tournament-way', {
          name: regularName(who),
          way: REGULARS[who].way,
          usual: dollars(usualBet(who, TOURNAMENT_TERMS.least)),
        }),
        t('tournament-way.dash', { name: regularName(who), rounds: DASHES[who] }),
      );

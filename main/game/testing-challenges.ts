// Players for tests and benchmarks. They play through the real engine.
import { pointsFor } from '../../shared/career/daily';
import type { Casino } from '../../shared/career/tour';
import { VENUES } from '../../shared/career/venues';
import { DOLLAR, type Cents } from '../../shared/game/money';
import { PLAYS, type Action, type Command } from '../../shared/game/play';
import type { Purse } from '../../shared/game/tables';
import { handInPlay, type TableView } from '../../shared/game/view';
import { allowedIn, shortfall } from '../../shared/maths/coach';
import { playForAim, type Aim } from '../../shared/maths/goal';
import { sum } from '../../shared/maths/sum';
import { adviseGoalBet, goalAim } from '../coach/goals';
import { handsOfDay, type HardHand } from '../daily/hands';
import { newTable, step } from '../engine/engine';
import { moneyHeld } from '../engine/funds';
import { OWNER } from '../engine/seating';
import { seededRandom } from '../engine/seeded';
import { openRound, type Bettor, type Random, type Round, type TableState } from '../engine/state';
import { viewOf } from '../engine/view';
import { chartPlay } from '../odds/chart-play';
import { bestTournamentBet } from '../tournament/bets';
import { tournamentAim } from '../tournament/plays';
import { fieldOf, positionOf, seatOfPlayer } from '../tournament/position';
import { shareOfWin } from '../tournament/simulation';
import { afterRound, bettorIn, firstTable, newTournament, tableOfTournament } from './tournament';

export function byTheChart(view: TableView): Command {
  const { phase, rules, dealer, refusals } = view;
  const [hand, [up]] = [handInPlay(view), dealer.cards];
  if (phase === 'insurance' || !hand || !up) return { type: phase === 'insurance' ? 'decline' : 'deal' };
  return {
    type: chartPlay(
      rules,
      hand.cards,
      up,
      PLAYS.filter((play) => !refusals[play]),
    ),
  };
}

/** The same bet in dollars every round, as far as the money allows, or else whatever the coach says. */
export type BettingStyle = number | 'coach';

interface Player {
  purse: Purse;
  random: Random;
  bettor?: Bettor;
  /** What the coach goes by, if the player follows it. */
  aim: (state: TableState, round: Round) => Aim | null;
}

function playOneRound(table: TableState, bet: Cents, { purse, random, bettor, aim }: Player): TableState {
  let state = table;
  const send = (command: Command): void => {
    const next = step(state, command, purse, random, chartPlay, bettor);
    if ('refusal' in next) throw new Error(`${command.type} was refused: ${next.refusal.code}`);
    state = next.state;
  };
  send({ type: 'setBet', amount: bet });
  send({ type: 'deal' });
  for (let round = openRound(state); round; round = openRound(state)) {
    const [usual, wanted] = [byTheChart(viewOf(state, purse)).type as Action, aim(state, round)];
    send({ type: (wanted && playForAim(wanted, usual)) ?? usual });
  }
  return state;
}

const flatBet = (dollars: number, money: Cents): Cents =>
  Math.min(DOLLAR * dollars, money - (money % DOLLAR));

/** The share of so many seeded visits that make the goal. */
export function passRate(casino: Casino, betting: BettingStyle, visits: number): number {
  const { rules, purse, terms } = casino;
  const random = seededRandom(21);
  let passed = 0;
  for (let count = 0; count < visits; count++) {
    let state = newTable(rules, terms.start, random, { spots: 1, others: purse.company?.length ?? 0 });
    for (let rounds = 0; rounds < terms.rounds && moneyHeld(state) >= terms.least; rounds++) {
      const [visit, money] = [{ terms, rounds }, moneyHeld(state)];
      if (money >= terms.goal && !terms.atEnd) break;
      const follows = betting === 'coach';
      state = playOneRound(
        state,
        follows ? adviseGoalBet(rules, visit, money).bet : flatBet(betting, money),
        {
          ...{ purse, random },
          aim: (now, round) => (follows && rounds === terms.rounds - 1 ? goalAim(now, round, visit) : null),
        },
      );
    }
    passed += Number(moneyHeld(state) >= terms.goal);
  }
  return passed / visits;
}

/** The share of the wins in so many tournaments, whose codes are numbers from `first` on. They go round the casinos. */
export function winRate(betting: BettingStyle, tournaments: number, first = 0): number {
  const [own, random] = [seatOfPlayer(OWNER), seededRandom(1)];
  let won = 0;
  for (let count = 0; count < tournaments; count++) {
    const venue = VENUES[Math.floor((VENUES.length * count) / tournaments)] ?? VENUES[0];
    const tournament = newTournament(String(first + count), venue, {});
    const player: Player = {
      ...{ purse: tableOfTournament(tournament).purse, random, bettor: bettorIn(tournament) },
      aim: (now, round) => (betting === 'coach' ? tournamentAim(positionOf(now, round, tournament)) : null),
    };
    let state = firstTable(tournament);
    while (!tournament.isOver) {
      const bet =
        betting === 'coach'
          ? bestTournamentBet(state.rules, fieldOf(state, tournament), own)
          : flatBet(betting, moneyHeld(state));
      ({ state, isOver: tournament.isOver } = afterRound(tournament, playOneRound(state, bet, player)));
      tournament.rounds.push({ bets: [], chips: [], chances: [] });
    }
    won += shareOfWin(fieldOf(state, tournament).chips, own);
  }
  return won / tournaments;
}

/** What a way of choosing scores on a day, on average. `chances` gives that of each play that is allowed. */
export function dailyScoreOf(date: string, chances: (hand: HardHand, play: Action) => number): number {
  return sum(
    handsOfDay(date).hands.flatMap((hand) =>
      allowedIn(hand.appraisal).map(
        (play) => chances(hand, play) * pointsFor(shortfall(hand.appraisal, play)),
      ),
    ),
  );
}

export const guessing = ({ appraisal }: HardHand): number => 1 / allowedIn(appraisal).length;
export const bySixDeckChart = ({ chart }: HardHand, play: Action): number => Number(play === chart);

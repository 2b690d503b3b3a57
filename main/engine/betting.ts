import { CHIPS, type Cents, type Chip } from '../../shared/game/money';
import type { GameEvent } from '../../shared/game/play';
import { nextBet, regularAt, usualBet } from '../../shared/game/regulars';
import type { Seating } from '../../shared/game/seats';
import { isFlat, type Limits, type Purse } from '../../shared/game/tables';
import { sum } from '../../shared/maths/sum';
import { bankrollOf, charge, moneyHeld, spendable } from './funds';
import { inOrder, isPerson, peopleAt, seated, seatsOf, turnOf } from './seating';
import { seatNet } from './settlement';
import { openRound, type PlaceSetting, type Round, type StepInProgress, type TableState } from './state';

type Change = Extract<GameEvent, { type: 'bet' }>['how'];

/** The seats of the person whose turn it is. */
export const ownSettings = (state: TableState): PlaceSetting[] => seatsOf(state, turnOf(state));

/** Those that a bet goes on: the one that has been chosen, or else all. */
export const bettingSeats = (state: TableState, { spot }: Purse): PlaceSetting[] =>
  ownSettings(state).filter((_, index) => spot === undefined || index === spot);

/** What there is for those seats, with the chips that are on them already. */
export const moneyForBets = (state: TableState, purse: Purse): Cents =>
  bankrollOf(state, turnOf(state)) + sum(bettingSeats(state, purse).flatMap(({ line }) => line));

/** What Deal would stake at each of the person's seats: the chips that are down or, with none, the last bets. */
export function betsToDeal(state: TableState, purse: Purse): Cents[] {
  const seats = ownSettings(state);
  const hasChips = seats.some(({ line }) => line.length > 0);
  return seats.map(({ line, lastBet }) => (isFlat(purse) ? purse.least : hasChips ? sum(line) : lastBet));
}

export function clearTable({ state, events }: StepInProgress): void {
  if (!state.round) return;
  state.round = null;
  events.push({ type: 'cleared' });
}

/** Replaces the chips on some of the person's bet lines, from and to their bankroll. */
export function putOnLines(
  draft: StepInProgress,
  seats: PlaceSetting[],
  lineOf: (seat: PlaceSetting, index: number) => Cents[],
  how: Change,
): void {
  clearTable(draft);
  const onLines = (): Cents => sum(seats.flatMap(({ line }) => line));
  const before = onLines();
  seats.forEach((seat, index) => (seat.line = lineOf(seat, index).filter((chips) => chips > 0)));
  const change = onLines() - before;
  charge(draft, turnOf(draft.state), change);
  draft.events.push({ type: 'bet', how, change });
}

/** All the whole dollars that the person has for each seat that is being bet on, up to the table limit. */
export function largestBet(state: TableState, purse: Purse): Cents {
  const each = Math.floor(moneyForBets(state, purse) / bettingSeats(state, purse).length);
  return Math.min(each - (each % CHIPS[0]), purse.most);
}

/** A round in progress keeps its seats. The first hand's bet goes on every seat, if the player can cover it. */
export function changeSeats(draft: StepInProgress, seating: Seating): void {
  const { state } = draft;
  const { line = [], lastBet = 0 } = ownSettings(state)[0] ?? {};
  if (!openRound(state)) clearTable(draft);
  if (ownSettings(state).some((seat) => seat.line.length > 0))
    putOnLines(draft, ownSettings(state), () => [], 'clearBet');
  Object.assign(state, seated(state.players, seating, lastBet));
  draft.events.push({ type: 'seated' });
  if (line.length > 0 && sum(line) * seating.spots <= bankrollOf(state))
    putOnLines(draft, ownSettings(state), () => line, 'setBet');
}

/** The computer's players who have not bet yet do so now. One who cannot make the smallest bet sits out. */
export function placeUsualBets(draft: StepInProgress, purse: Purse): void {
  const { state } = draft;
  const { least, most } = purse;
  for (const seat of inOrder(state).filter(
    ({ player, line }) => !isPerson(state, player) && line.length === 0,
  )) {
    const wanted =
      draft.bettor?.(state, state.seats.indexOf(seat)) ??
      Math.max(seat.lastBet, usualBet(regularAt(purse, seat.player), least));
    const bet = Math.min(wanted, most, CHIPS[0] * Math.floor(spendable(state, seat.player) / CHIPS[0]));
    if (bet < least) continue;
    seat.line = [bet];
    charge(draft, seat.player, bet);
  }
}

/** Once a round is paid, each of the computer's players settles on their next bet. Their seat's `lastBet` holds it. */
export function planNextBets(state: TableState, round: Round, purse: Purse): void {
  for (const setting of state.seats.filter(({ player }) => !isPerson(state, player)))
    for (const seat of seatsOf(round, setting.player))
      setting.lastBet = nextBet(regularAt(purse, seat.player), purse.least, seat.bet, seatNet(round, seat));
}

/** Gives whether there was another person, with the money for a bet, to give the turn to. */
export function passToNextBettor({ state, events }: StepInProgress, { least }: Limits): boolean {
  const people = peopleAt(state, state);
  const next = people.findIndex(
    (player, place) => place > state.betsMade && moneyHeld(state, player) >= least,
  );
  state.betsMade = Math.max(next, 0);
  if (next > 0)
    events.push({
      type: 'turn',
      at: { seat: state.seats.findIndex(({ player }) => player === people[next]), hand: 0 },
    });
  return next > 0;
}

/** A typed or repeated bet is one entry on the line. It comes back as its smallest chip first. */
export function withoutLastChip(line: readonly Cents[]): Cents[] {
  const last = line.at(-1) ?? 0;
  const rest = last - (CHIPS.findLast((chip) => last % chip === 0) ?? last);
  return rest > 0 ? [...line.slice(0, -1), rest] : line.slice(0, -1);
}

/** The line shows its total in the fewest chips, so one that is taken off may never have been put down. */
export function withoutChip(line: readonly Cents[], chip: Chip): Cents[] {
  const place = line.lastIndexOf(chip);
  return place >= 0 ? line.toSpliced(place, 1) : [sum(line) - chip].filter((rest) => rest > 0);
}

import { parseDate, streaksOf } from '../../shared/career/calendar';
import type { OpenDaily } from '../../shared/career/challenges';
import { DAILY_HANDS, DAILY_TABLE, isAnswered, pointsFor } from '../../shared/career/daily';
import type { DailyTry, Progress } from '../../shared/career/progress';
import { PLAYS, type Move } from '../../shared/game/play';
import type { Table } from '../../shared/game/tables';
import { shortfall } from '../../shared/maths/coach';
import { failure, success, type Result } from '../../shared/result';
import { appraise, pendingIn } from '../coach/appraise';
import { answersIn } from '../daily/answers';
import { shoeOfHand } from '../daily/cards';
import { randomOf } from '../daily/code-random';
import { handsOfDay } from '../daily/hands';
import { newTable, step } from '../engine/engine';
import { openRound, type Step, type TableState } from '../engine/state';
import type { SavedGame } from '../storage/format';
import type { Sitting } from './sitting';

const { purse } = DAILY_TABLE;

export function dailyTable({ date }: DailyTry): Table {
  const { rules, hue } = handsOfDay(date);
  return { ...DAILY_TABLE, rules, hue };
}

export function dailyInPlay(progress: Progress, onTable: DailyTry, today: string): OpenDaily {
  const { date, isFirst } = onTable;
  const { twists, gone } = handsOfDay(date);
  return {
    ...{ kind: 'daily', date, isFirst, twists, gone },
    late: progress.days[date]?.late ?? false,
    answers: answersIn(onTable),
    streak: streaksOf(progress, today).present,
  };
}

function then({ state, events }: Step, type: Move): Step {
  const next = step(state, { type }, purse, randomOf('refill'));
  if ('refusal' in next) throw new Error(`The day's hand refuses ${type}: ${next.refusal.code}.`);
  return { state: next.state, events: [...events, ...next.events] };
}

/** A hand of more than two cards is dealt whole, as if nothing had been chosen. */
function dealtWhole(dealt: Step, date: string, index: number): Step {
  const more = handsOfDay(date).hands[index]?.cards.slice(2) ?? [];
  const { state, events } = more.reduce((so) => then(so, 'hit'), dealt);
  return { state, events: events.filter(({ type }) => type !== 'acted' && type !== 'turn') };
}

/** Makes the best plays to the end of the hand, and brings in the next one's shoe. */
function playedOut(chosen: Step, date: string, index: number): Step {
  let played = chosen;
  for (let round = openRound(played.state); round; round = openRound(played.state)) {
    const choice = pendingIn(played.state, round);
    played = then(played, appraise(round.rules, round.dealer[0], choice, choice.unseen).best);
  }
  const shoe = shoeOfHand(date, Math.min(index + 1, DAILY_HANDS - 1));
  return {
    state: { ...played.state, shoe },
    events: played.events.filter(({ type }) => type !== 'shuffled'),
  };
}

/** The table with a try's next hand dealt. */
function tableOfDaily({ date, answers }: DailyTry): TableState {
  const table = newTable(handsOfDay(date).rules, purse.start, randomOf('refill'));
  const deal = (state: TableState, index: number): Step =>
    dealtWhole(then({ state, events: [] }, 'deal'), date, index);
  const before = answers.reduce(
    (state, [play], index) => playedOut(then(deal(state, index), play), date, index).state,
    { ...table, shoe: shoeOfHand(date, 0) },
  );
  return deal(before, answers.length).state;
}

/** A first try goes on where it was left. Once that is finished, the day can be played again for practice. */
export function sitAtDaily(
  { progress, tables }: SavedGame,
  typed: string,
  today: string,
  afresh: boolean,
): Result<Sitting> {
  const parsed = parseDate(typed);
  if (!parsed.ok) return parsed;
  const date = parsed.value;
  // After a journey west, tomorrow's may have been begun already.
  if (date > today && !(date in progress.days)) return failure({ code: 'dayToCome', date });
  const day = progress.days[date] ?? { late: date < today, answers: [] };
  const isFirst = !isAnswered(day);
  if (afresh && isFirst) return failure({ code: 'firstTryCounts' });
  const { daily: last } = progress;
  if (!afresh && last?.date === date && !isAnswered(last) && DAILY_TABLE.id in tables)
    return success({ table: DAILY_TABLE.id, progress });
  const daily = { date, isFirst, answers: isFirst ? day.answers : [] };
  return success({
    table: DAILY_TABLE.id,
    progress: { ...progress, daily, days: { ...progress.days, [date]: day } },
    state: tableOfDaily(daily),
  });
}

/** Scores a choice, and plays the hand out. */
export function followDaily(progress: Progress, played: Step): Step & { progress: Progress } {
  const { daily: before } = progress;
  const acted = played.events.find((event) => event.type === 'acted');
  const play = PLAYS.find((each) => each === acted?.action);
  if (!before) return { ...played, progress };
  const { date, answers } = before;
  const hand = handsOfDay(date).hands[answers.length];
  if (!play || !hand) return { ...dealtWhole(played, date, answers.length), progress };
  const daily: DailyTry = {
    ...before,
    answers: [...answers, [play, pointsFor(shortfall(hand.appraisal, play))]],
  };
  const first = before.isFirst && {
    [date]: { late: progress.days[date]?.late ?? false, answers: daily.answers },
  };
  return {
    ...playedOut(played, date, answers.length),
    progress: { ...progress, daily, days: { ...progress.days, ...first } },
  };
}

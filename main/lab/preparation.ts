// Works out how to play before a run, with the up cards shared out among its threads.
import type { Rules } from '../../shared/game/rules';
import { EXACTLY } from '../../shared/maths/counting';
import type { LabSetUp } from '../../shared/maths/lab';
import { CHART_UP_CARDS } from '../../shared/maths/odds';
import type { LabThread } from './jobs';
import { addStrategy, needsChart, type Strategy } from './strategy';
import type { RunTotals } from './tally';

/** A run often differs from the last only in its bets, so the strategy is kept. */
let known: { question: string; strategy: Strategy } | undefined;

function questionOf(setUp: LabSetUp): string {
  const { rules, play, tags, reckoning = EXACTLY, known: learnt } = setUp;
  return JSON.stringify([rules, play === 'indices' && [learnt ?? [tags, reckoning], needsChart(setUp)]]);
}

async function workOut(setUp: LabSetUp, crew: LabThread[], valuedBy: Rules): Promise<Strategy> {
  const parts = crew.slice(0, CHART_UP_CARDS.length).map((thread, turn, { length }) => {
    const upCards = CHART_UP_CARDS.filter((_, column) => column % length === turn);
    return thread.run('strategyOf', setUp, upCards, valuedBy);
  });
  return (await Promise.all(parts)).reduce(addStrategy);
}

export async function strategyFor(setUp: LabSetUp, crew: LabThread[]): Promise<Strategy> {
  const question = questionOf(setUp);
  if (known?.question === question) return known.strategy;
  const strategy = await workOut(setUp, crew, setUp.rules);
  known = { question, strategy };
  return strategy;
}

/** Enough for a first sight of the figures. */
const FIRST_ROUNDS = 50_000;

/** Most of the time that indices take goes on valuing resplits. */
const isSlowToPrepare = (setUp: LabSetUp): boolean =>
  setUp.play === 'indices' &&
  !setUp.known &&
  setUp.rules.maxSplitHands > 2 &&
  known?.question !== questionOf(setUp);

/**
 * Plays a few rounds on the first thread, under the real rules. Where indices are slow, it goes by ones that put no
 * value on resplitting. They differ only in a few close splits, which move the figures far less than their error.
 */
export async function rehearse(setUp: LabSetUp, crew: LabThread[]): Promise<RunTotals> {
  const strategy = await (isSlowToPrepare(setUp)
    ? workOut(setUp, crew, { ...setUp.rules, maxSplitHands: 2 })
    : strategyFor(setUp, crew));
  const thread = crew[0] as LabThread;
  await thread.run('begin', { ...setUp, rounds: FIRST_ROUNDS }, strategy);
  return thread.run('playBlock', 0);
}

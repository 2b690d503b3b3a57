import { html, type TemplateResult } from 'lit';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Run, Trial } from '../../shared/maths/lab-memory';
import { reweigh } from '../../shared/maths/reweigh';
import { failure, success, type Result } from '../../shared/result';
import { readable } from '../system7/controls';
import { alike, bettingIn } from './form';
import type { PageContext } from './page-context';

/** A run of the same game, as it would have been with this trial's money and pace. */
function asFor(trial: Trial, run: Run): Run {
  const report = reweigh(run.report, bettingIn(trial), trial.bankroll);
  const { errors, error } = run.report;
  // The run's own errors are the better ones, where they still hold.
  const own = alike(trial.bets, run.bets) && { error, errors: { ...errors, ruin: report.errors.ruin } };
  return { ...trial, rounds: run.rounds, number: run.number, report: { ...report, ...own } };
}

/** The figures for the set-up as it stands, or word of why there are none. */
export function currentRun({ form, runs }: Pick<PageContext, 'form' | 'runs'>): Result<Run, Words> {
  const trial = form.read();
  if (!trial.ok) return failure(trial.problem.text);
  const running = runs.underWay.value;
  const isAwaited = running !== null && alike(running.trial.game, trial.value.game);
  const run = isAwaited ? runs.latest : runs.kept.value.findLast(({ game }) => alike(game, trial.value.game));
  if (run) return success(asFor(trial.value, run));
  return failure(t(isAwaited ? 'lab-shuffling' : runs.latest ? 'lab-changed' : 'lab-no-figures'));
}

export const blankPage = (text: Words): TemplateResult => html`<p class="lab-blank">${text}</p>`;

/** A page of those figures. */
export function ofCurrent(
  context: PageContext,
  label: string,
  show: (run: Run) => TemplateResult,
): TemplateResult {
  const run = currentRun(context);
  return readable(label, run.ok ? show(run.value) : blankPage(run.problem));
}

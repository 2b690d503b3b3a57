import { html, type TemplateResult } from 'lit';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Run } from '../../shared/maths/lab-memory';
import { failure, success, type Result } from '../../shared/result';
import { readable } from '../system7/controls';
import { alike } from './form';
import type { PageContext } from './page-context';
import { asFor } from './reweigh';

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

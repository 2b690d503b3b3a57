import { html, type TemplateResult } from 'lit';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { indicesWanted } from '../../shared/ipc/coach';
import type { KnownIndices } from '../../shared/maths/indices';
import type { Trial } from '../../shared/maths/lab-memory';
import { counterOf } from '../../shared/maths/plan';
import { sum } from '../../shared/maths/sum';
import { failure, success, type Result } from '../../shared/result';
import { checkbox, listBox, popUp, readable } from '../system7/controls';
import { signed } from '../terms/play';
import { roughMoney } from './amounts';
import { blankPage, currentRun } from './current';
import { alike } from './form';
import type { PageContext } from './page-context';
import { bestIndices, knownFrom, learntAt, rankedName, rankIndices, type RankedIndex } from './ranking';

const SIZES = [0, 3, 6, 10, 14, 18, 22, 30, 50];

interface Ranking {
  ranked: RankedIndex[];
  trial: Trial;
  known: KnownIndices | null;
}

/** The table's indices in order, or word of why there are none yet. */
export function rankingOf(context: PageContext): Result<Ranking, Words> {
  const { form, answers } = context;
  const trial = form.read();
  if (!trial.ok) return failure(trial.problem.text);
  const { game } = trial.value;
  const all = answers.indices.answerTo(indicesWanted(game.rules, counterOf(game.tags, game)));
  if (!all?.ok) return failure(all ? problemText(all.problem) : t('chart-working-on-indices'));
  const run = currentRun(context);
  const ranked = rankIndices(all.value, trial.value, run.ok ? run.value : null);
  if (ranked.length === 0) return failure(t('problem-noIndices'));
  return success({
    ranked,
    trial: trial.value,
    known: game.play === 'chart' ? bestIndices(ranked, 0) : game.known,
  });
}

export function indicesSummary(context: PageContext): Words {
  const ranking = rankingOf(context);
  if (!ranking.ok) return ranking.problem;
  const { ranked, trial, known } = ranking.value;
  const learnt = ranked.filter((each) => learntAt(each, known) !== null);
  const hourly = (some: RankedIndex[]): Words =>
    roughMoney(trial.roundsAnHour * sum(some.map(({ gain }) => gain)));
  return t('lab-indices-win', {
    learnt: learnt.length,
    all: ranked.length,
    hourly: hourly(learnt),
    most: hourly(ranked),
  });
}

const learn = ({ form }: PageContext, known: KnownIndices | null): void => {
  form.changeDetails({ known });
  form.choose({ play: 'indices' });
};

function sizeChoice(context: PageContext, { ranked, known }: Ranking): TemplateResult {
  const names = (each: KnownIndices): unknown[] => ranked.map((one) => learntAt(one, each));
  const sizes = SIZES.filter((size) => size < ranked.length);
  const value = known
    ? (sizes.find((size) => alike(names(known), names(bestIndices(ranked, size)))) ?? 'own')
    : ranked.length;
  return popUp<number | 'own'>({
    ...labelled('lab-learn'),
    options: [
      ...(value === 'own' ? [[value, t('lab-learn.own')] as const] : []),
      ...sizes.map((size) => [size, t('lab-learn.best', { size })] as const),
      [ranked.length, t('lab-learn.all', { size: ranked.length })],
    ],
    value,
    change: (size) =>
      size === 'own' || learn(context, size === ranked.length ? null : bestIndices(ranked, size)),
  });
}

/** How far from the table's own count an index can be put. */
const REACH = 10;

function editor(context: PageContext, { ranked, known }: Ranking, chosen: RankedIndex): TemplateResult {
  const at = learntAt(chosen, known);
  const near = Array.from({ length: 2 * REACH + 1 }, (_, step) => chosen.at - REACH + step);
  const counts = [...new Set([...near, at ?? chosen.at])].sort((a, b) => a - b);
  const put = (count: number | null): void =>
    learn(
      context,
      knownFrom(ranked, (each) => (each === chosen ? count : learntAt(each, known))),
    );
  return html`<div class="lab-index-editor">
    ${checkbox({ ...labelled('lab-index-known'), checked: at !== null, change: (isKnown) => put(isKnown ? chosen.at : null) })}
    ${popUp({ ...labelled('lab-index-count'), options: counts.map((count) => [count, signed(count)]), value: at ?? chosen.at, change: put })}
  </div>`;
}

export function indicesPage(context: PageContext): TemplateResult {
  const ranking = rankingOf(context);
  if (!ranking.ok) return readable(t('lab-page-indices'), blankPage(ranking.problem));
  const { ranked, trial, known } = ranking.value;
  const chosen = ranked.find(({ name }) => name === context.form.choices.index) ?? (ranked[0] as RankedIndex);
  const rowOf = (each: RankedIndex): Words => {
    const at = learntAt(each, known);
    return t('lab-index-row', {
      isKnown: at !== null,
      index: rankedName(each, at ?? each.at),
      hourly: roughMoney(each.gain * trial.roundsAnHour),
    });
  };
  return html`<div class="top-strip">
      ${sizeChoice(context, ranking.value)}
      <p class="note" data-describes>${indicesSummary(context)}</p>
    </div>
    <div class="lab-indices">
      ${listBox({
        ...labelled('lab-indices'),
        options: ranked.map((each) => [each.name, rowOf(each)]),
        value: chosen.name,
        change: (index) => context.form.choose({ index }),
      })}
    </div>
    ${editor(context, ranking.value, chosen)}`;
}

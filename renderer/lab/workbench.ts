import * as v from 'valibot';
import { problemText } from '../../shared/catalogue/problem-text';
import { LabMemorySchema } from '../../shared/maths/lab-memory';
import { AnswerCache } from '../session/answer-cache';
import { Session } from '../session/session';
import { LabForm } from './form';
import type { PageContext } from './page-context';
import { Runs } from './runs';

/** What the Lab holds while its window is closed. */
export interface Workbench {
  form: LabForm;
  runs: Runs;
  answers: PageContext['answers'];
  /** Writes the set-up and the runs to the disk, if they have changed. */
  keep: () => Promise<void>;
}

let recalled: Promise<Workbench> | undefined;

async function recall(session: Session): Promise<Workbench> {
  const { ask, speech, store } = session;
  const read = await ask.labMemory();
  if (!read.ok) speech.notify(problemText(read.problem));
  const memory = read.ok ? read.value : null;
  const [form, runs] = [new LabForm(store, memory?.choices), new Runs(session, memory?.runs)];
  let [kept, hasFailed] = [[form.choices, runs.kept.value] as unknown[], false];
  return {
    form,
    runs,
    answers: {
      indices: new AnswerCache(speech, (wanted) => ask.indices(wanted)),
      trips: new AnswerCache(speech, (wanted) => ask.playTrips(wanted)),
      record: new AnswerCache(speech, ([wanted]) => ask.plannedRounds(wanted)),
    },
    async keep() {
      const now = { format: 1, choices: form.choices, runs: [...runs.kept.value] } as const;
      // A field that holds more than can be kept is refused wherever it is read.
      if ((kept[0] === now.choices && kept[1] === runs.kept.value) || !v.is(LabMemorySchema, now)) return;
      kept = [now.choices, runs.kept.value];
      const saved = await ask.keepLab(now);
      if (!saved.ok && !hasFailed) speech.notify(problemText(saved.problem));
      hasFailed = !saved.ok;
    },
  };
}

export const workbenchOf = (session: Session): Promise<Workbench> => (recalled ??= recall(session));

import { signal } from '@lit-labs/preact-signals';
import type { CellMistakes } from '../../shared/career/record';
import type { Rules } from '../../shared/game/rules';
import { planOf } from '../../shared/game/settings';
import { indicesWanted, type IndicesWanted } from '../../shared/ipc/coach';
import type { Indices } from '../../shared/maths/indices';
import { plannedIndices, type Plan } from '../../shared/maths/plan';
import { AnswerCache } from '../session/answer-cache';
import type { Session } from '../session/session';
import type { CountedChart } from './chart-indices';
import { mistakesOnChart, type ShadedCell } from './chart-mistakes';

/** The player's mistakes, laid over the chart while they are wanted. */
export class MistakesLayer {
  private readonly cache = signal<AnswerCache<{ table: string }, CellMistakes[]> | null>(null);
  private last: CellMistakes[] = [];

  constructor(
    private readonly session: Session,
    private readonly rules: () => Rules,
    private readonly table: () => string,
  ) {}

  /** Null while it is off. The last answer stays until the next comes, so that the chart does not blink. */
  get cells(): ShadedCell[] | null {
    if (!this.cache.value) return null;
    const answer = this.cache.value.answerTo(this.recordMark());
    if (answer?.ok) this.last = answer.value;
    return mistakesOnChart(this.rules(), this.last);
  }

  /** Gives the cells once they are known, unless it is off again by then. */
  async turn(on: boolean): Promise<ShadedCell[] | null> {
    const { speech, ask } = this.session;
    const cache = on
      ? new AnswerCache(speech, ({ table }: { table: string }) => ask.mistakesByCell(table))
      : null;
    this.cache.value = cache;
    const answer = await cache?.ask(this.recordMark());
    if (!answer || this.cache.value !== cache) return null;
    if (answer.ok) return mistakesOnChart(this.rules(), answer.value);
    this.cache.value = null;
    this.session.refuse(answer.problem);
    return null;
  }

  /** It changes whenever the record may have something else to tell. */
  private recordMark(): { table: string; changes: number } {
    return { table: this.table(), changes: this.session.store.recordChanges.value };
  }
}

/** A counter's indices, likewise. */
export class IndicesLayer {
  readonly isOn = signal(this.session.settings.method === 'count');

  constructor(
    private readonly session: Session,
    private readonly rules: () => Rules,
    private readonly cache: AnswerCache<IndicesWanted, Indices>,
  ) {}

  /** Null while it is off, and until they have been worked out. */
  get counted(): CountedChart | null {
    const answer = this.isOn.value && this.cache.answerTo(this.wanted);
    if (!answer || !answer.ok) return null;
    const { plan } = this;
    const { system } = this.session.settings;
    return { ...plannedIndices(answer.value, plan), system, tags: plan.counter.tags, misfit: plan.misfit };
  }

  /** Waits for them, and gives false if it had to say that they cannot be had. */
  async turn(on: boolean): Promise<boolean> {
    const asked = on && this.cache.askOnce(this.wanted);
    this.isOn.value = on;
    const answer = await asked;
    if (!answer || answer.ok) return true;
    this.isOn.value = false;
    this.session.refuse(answer.problem);
    return false;
  }

  private get plan(): Plan {
    return planOf(this.session.settings, this.rules());
  }

  private get wanted(): IndicesWanted {
    return indicesWanted(this.rules(), this.plan.counter);
  }
}

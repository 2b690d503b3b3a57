import { batch, signal } from '@lit-labs/preact-signals';
import type { Bridge } from '../../shared/ipc/contract';
import { errorWanted, LONGEST_UNTIL_SURE, type LabReport } from '../../shared/maths/lab';
import { MOST_KEPT, type Run, type Trial } from '../../shared/maths/lab-memory';
import { success, type Result } from '../../shared/result';
import { setUpOf } from './form';

/** A run with no length is done when its error is small enough, and the error falls with the root of the rounds. */
export const shareDone = ({ rounds, report }: Pick<Run, 'rounds' | 'report'>): number =>
  rounds === null
    ? Math.max((errorWanted(report) / report.error) ** 2 || 0, report.rounds / LONGEST_UNTIL_SURE)
    : report.rounds / rounds;

/** The run that is under way, and those before it. */
export class Runs {
  /** Oldest first. */
  readonly kept = signal<readonly Run[]>([]);
  /** It has no report until the first figures come. */
  readonly underWay = signal<{ trial: Trial; seed: number; report: LabReport | null } | null>(null);

  constructor(
    private readonly bridge: Pick<Bridge, 'ask' | 'on'>,
    kept: readonly Run[] = [],
  ) {
    this.kept.value = kept;
    bridge.on.labProgress(({ seed, report }) => {
      const running = this.underWay.value;
      if (running?.seed === seed) this.underWay.value = { ...running, report };
    });
  }

  private get nextNumber(): number {
    return (this.kept.value.at(-1)?.number ?? 0) + 1;
  }

  get percentDone(): number {
    const running = this.underWay.value;
    return running?.report
      ? Math.floor(100 * Math.min(shareDone({ ...running.trial, report: running.report }), 0.99))
      : 0;
  }

  /** The newest figures there are, finished or not. */
  get latest(): Run | undefined {
    const running = this.underWay.value;
    if (!running) return this.kept.value.at(-1);
    return running.report ? { ...running.trial, number: this.nextNumber, report: running.report } : undefined;
  }

  /** Gives the run once it ends, or null if it ends with no figures, or 'replaced' if another is begun first. */
  async start(trial: Trial): Promise<Result<Run | null> | 'replaced'> {
    // Fresh shoes each time, so that the errors of two runs are independent.
    const seed = Math.floor(Math.random() * 2 ** 31);

    const isLatest = (): boolean => this.underWay.value?.seed === seed;
    this.underWay.value = { trial, seed, report: null };
    try {
      const answer = await this.bridge.ask.runLab(setUpOf(trial, seed));
      if (!isLatest()) return 'replaced';
      if (!answer.ok) return answer;
      return success(answer.value && this.keep({ ...trial, number: this.nextNumber, report: answer.value }));
    } finally {
      if (isLatest()) this.underWay.value = null;
    }
  }

  private keep(run: Run): Run {
    batch(() => {
      this.kept.value = [...this.kept.value, run].slice(-MOST_KEPT);
      this.underWay.value = null;
    });
    return run;
  }

  async stop(): Promise<void> {
    if (this.underWay.value) await this.bridge.ask.stopLab();
  }
}

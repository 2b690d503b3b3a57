import { html, type TemplateResult } from 'lit';
import type { ShoeCount } from '../../shared/coach';
import { countStep, tagsOf } from '../../shared/counting';
import { fieldText, textField } from '../mac/controls';
import { FormDialog } from '../parts/form-dialog';
import { parseCount, stepCount } from '../parts/typed-count';
import type { Session } from '../session/session';
import { sentences } from '../words/sentences';
import { signed } from '../words/terms';
import { noteAnswer } from './scoring';

/** The dealer asks for the running count, in place of dealing. */
export class CountCheckDialog extends FormDialog {
  readonly heading = 'Count Check';
  protected readonly size = { width: 320 };
  protected readonly action = {
    label: 'Check',
    help: 'Tells you whether your count is right.',
    press: (): void => this.check(),
  };
  private readonly step = countStep(tagsOf(this.session.settings));

  constructor(
    session: Session,
    private readonly count: ShoeCount,
  ) {
    super(session);
  }

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  private check(): void {
    const { session } = this;
    const { running, trueCount } = this.count;
    const answer = parseCount(fieldText(this, 'count'), this.step);
    if (!answer.ok) return this.reject(answer.problem, 'count');
    const right = answer.value === running;
    noteAnswer(session, 'tableCount', right);
    this.close();
    session.speech.follow(
      sentences(
        right
          ? `Right: ${signed(running)}`
          : `Wrong: the count is ${signed(running)}, not ${signed(answer.value)}`,
        trueCount !== null && `True count ${signed(trueCount)}`,
        'Now bet and deal',
      ),
    );
    session.sounds.play(right ? 'win' : 'lose');
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>Before I deal: what is the running count?</p>
      ${textField({ label: 'Count', name: 'count', help: 'Type the running count here.', autofocus: true, step: stepCount(this.step) })}`;
  }
}

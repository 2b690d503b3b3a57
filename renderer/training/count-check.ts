import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import type { ShoeCount } from '../../shared/maths/coach';
import { countStep, tagsOf } from '../../shared/maths/counting';
import type { Session } from '../session/session';
import { fieldText, textField } from '../system7/controls';
import { signed } from '../terms/play';
import { FormDialog } from '../widgets/form-dialog';
import { parseCount, stepCount } from '../widgets/typed-count';
import { noteAnswer } from './scoring';

/** The dealer asks for the running count, in place of dealing. */
@customElement('vb-count-check')
export class CountCheckDialog extends FormDialog {
  protected readonly size = { width: 320 };
  protected readonly action = {
    id: 'training-check-count' as const,
    press: (): void => this.check(),
  };
  private readonly step = countStep(tagsOf(this.session.settings));

  constructor(
    session: Session,
    private readonly count: ShoeCount,
  ) {
    super(session);
  }

  get heading(): string {
    return t('training-count-check');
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
      paragraph(
        t(right ? 'training-count-check.right' : 'training-count-is', {
          isRight: right,
          count: signed(running),
          answer: signed(answer.value),
        }),
        trueCount !== null && t('coach-true-count', { count: signed(trueCount) }),
        t('training-count-check.go-on'),
      ),
    );
    session.sounds.play(right ? 'win' : 'lose');
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>${t('training-count-check.question')}</p>
      ${textField({ ...labelled('training-running-count'), name: 'count', autofocus: true, step: stepCount(this.step) })}`;
  }
}

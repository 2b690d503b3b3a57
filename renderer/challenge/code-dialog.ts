import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isFinished, parseCode } from '../../shared/career/deals';
import type { Progress } from '../../shared/career/progress';
import { shownName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import { listedIn, type Words } from '../../shared/catalogue/words';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { Session } from '../session/session';
import { fieldText, listBox, textField } from '../system7/controls';
import { dealWinner } from '../terms/deal';
import { FormDialog } from '../widgets/form-dialog';
import { openDeal } from './dealing';
import './challenge.css';

function anyCode(): string {
  const words = listedIn(t('challenge-code.words'));
  return `${words[Math.floor(Math.random() * words.length)]}${10 + Math.floor(Math.random() * 990)}`;
}

@customElement('vb-code')
export default class CodeDialog extends FormDialog {
  protected readonly size = { width: 380 };
  protected readonly action = {
    id: 'challenge-play-code' as const,
    press: (): void => this.play(),
  };
  @state() private code = anyCode();

  constructor(
    session: Session,
    private readonly progress: Progress,
  ) {
    super(session);
  }

  get heading(): string {
    return t('command-dealByCode');
  }

  /** Those under way, and then those finished, the latest first. */
  private get recent(): [code: string, row: Words][] {
    const { tries, codes } = this.progress;
    const begun = tries
      .filter((each) => !isFinished(each) && (each.rounds.length > 0 || each.open))
      .reverse();
    return [
      ...begun.map(({ code, rounds }): [string, Words] => [
        code,
        t('challenge-recent.begun', { code: shownName(code), played: rounds.length }),
      ]),
      ...codes
        .filter(({ code }) => !begun.some((each) => each.code === code))
        .map(({ code, result }): [string, Words] => [
          code,
          t('challenge-recent.finished', { code: shownName(code), verdict: dealWinner(result) }),
        ]),
    ];
  }

  private play(): void {
    const typed = fieldText(this, 'code').trim();
    const code = parseCode(typed);
    if (!code.ok) return this.reject(problemText(code.problem), 'code');
    this.close();
    this.session.inTurn(() => openDeal(this.session, typed.slice(0, MAX_TYPED_LENGTH)));
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>${t('challenge-code.note')}</p>
      ${textField({ ...labelled('challenge-code'), name: 'code', value: this.code, input: (code) => (this.code = code), autofocus: true })}
      ${this.recent.length > 0 ? html`<div class="recent-codes framed-list"><span aria-hidden="true">${t('challenge-recent')}</span>${listBox({ ...labelled('challenge-recent'), options: this.recent, value: this.code, change: (code) => (this.code = code) })}</div>` : nothing}`;
  }
}

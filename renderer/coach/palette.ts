import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dollars, signedMoneyWords } from '../../shared/catalogue/amounts';
import { commandHelp } from '../../shared/catalogue/commands';
import { paragraph, withEllipsis } from '../../shared/catalogue/joining';
import { problemText } from '../../shared/catalogue/problem-text';
import { t } from '../../shared/catalogue/t';
import type { Currency } from '../../shared/game/money';
import { allowedIn, worth, type Advice } from '../../shared/maths/coach';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { button, readable } from '../system7/controls';
import { countText } from '../terms/counting';
import { actionName } from '../terms/play';
import type { Adviser } from './adviser';
import { advisedPlay, aimsReason, betReasons, winningChance } from './aim-messages';
import { chartAside, secondOpinion } from './messages';
import './palette.css';

const WIDTH = 164;
/** The longest bar fills its half of the track, unless it is under this share of the bet. */
const LEAST_SCALE = 0.25;

function valuesTable(answer: Advice, currency: Currency): TemplateResult {
  const appraisal = answer.standard;
  const actions = allowedIn(appraisal);
  const scale = Math.max(LEAST_SCALE, ...actions.map((action) => Math.abs(worth(appraisal, action))));
  const rows = actions.map((action) => {
    const value = worth(appraisal, action);
    const cents = Math.round(value * answer.bet);
    return html`<tr class=${action === appraisal.best ? 'best' : ''}>
      <th scope="row">${actionName(action)}</th>
      <td class="track" aria-hidden="true">
        <div class=${value < 0 ? 'loss' : 'gain'} .style=${`--share:${Math.abs(value) / scale}`}></div>
      </td>
      <td>${signedMoneyWords(cents, currency)}</td>
    </tr>`;
  });
  return html`<table aria-label=${t('coach-values')} data-balloon=${t('coach-values.help')}>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

/** It is open while the `coach` setting is on, in the corner that no card reaches. */
@customElement('vb-coach')
export class CoachPalette extends GameWindow {
  readonly kind = 'palette';
  protected override readonly anchor = [0, 0] as const;

  constructor(
    session: Session,
    private readonly adviser: Adviser,
  ) {
    super(session);
  }

  get heading(): string {
    return t('coach-palette');
  }

  /** Large print doubles a window, and that would cover the dealer's cards. */
  protected get size(): { width: number } {
    return { width: this.mac.screen.enlarged.value ? WIDTH / 2 : WIDTH };
  }

  override close(): void {
    super.close();
    const { session } = this;
    session.inTurn(() => session.settings.coach && session.changeSettings({ coach: false }));
  }

  /** It goes, but stays turned on. */
  putAway(): void {
    super.close();
  }

  private betReport(): TemplateResult {
    const { game, stage } = this.session;
    const answer = stage.moving.value ? null : this.adviser.betAdvice.answerTo(this.adviser.bet());
    if (!answer) return html`<h2>${t('coach-best', { play: '' })}</h2>`;
    if (!answer.ok) return html`<p>${problemText(answer.problem)}</p>`;
    return html`<h2>${t('coach-bet', { bet: dollars(answer.value.bet) })}</h2>
      <p>${betReasons(answer.value, game)}</p>`;
  }

  private report(): TemplateResult {
    const { game, stage } = this.session;
    const { decision, advice } = this.adviser;
    const { method } =
      game.challenge?.kind === 'daily' ? { method: 'perfect' as const } : this.session.settings;
    if (game.view.active === null && this.adviser.bet()) return this.betReport();
    if (game.view.active === null)
      return html`<h2>${t('coach-no-hand')}</h2>
        <p>${t('coach-advice-for', { method })}</p>`;
    const answer = stage.moving.value ? null : advice.answerTo(decision());
    if (!answer) return html`<h2>${t('coach-best', { play: '' })}</h2>`;
    if (!answer.ok) return html`<p>${problemText(answer.problem)}</p>`;
    const forAim = aimsReason(answer.value);
    if (forAim)
      return html`<h2>${t('coach-best', { play: actionName(advisedPlay(answer.value)) })}</h2>
        <p>${forAim}</p>`;
    const { best, ruling } = answer.value.standard;
    const { winning } = answer.value;
    const differs = winning
      ? winningChance(winning)
      : paragraph(chartAside(answer.value), secondOpinion(answer.value));
    return html`<h2>${t('coach-best', { play: actionName(best) })}</h2>
      <p>
        ${ruling ? t('coach-for-count', { count: countText(ruling) }) : t('coach-advice-for', { method: method === 'count' ? 'chart' : method })}
      </p>
      ${valuesTable(answer.value, game.currency)}
      ${differs ? html`<p class="differs">${differs}</p>` : nothing}`;
  }

  protected content(): TemplateResult {
    const { session } = this;
    const { method } = session.settings;
    if (method === 'count')
      return html`${readable(t('coach-advice'), this.report())}
      ${button({ label: withEllipsis(t('coach-choose-method')), help: commandHelp('method'), press: () => session.commands.choose({ command: 'method' }) })}`;
    const other = method === 'chart' ? 'perfect' : 'chart';
    return html`${readable(t('coach-advice'), this.report())}
    ${button({
      label: t(`coach-use-${other}`),
      help: t('coach-use-chart.help'),
      press: () =>
        session.inTurn(async () => {
          await session.changeSettings({ method: other });
          session.speech.say(t('coach-advice-is-for', { method: other }));
        }),
    })}`;
  }
}

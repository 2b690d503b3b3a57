import { problemText } from '../../../shared/problem-text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { allowedIn, worth, type Advice, type CoachShoe } from '../../../shared/coach';
import { signedMoney } from '../../../shared/money';
import { settings, slice } from '../../app/state';
import { inTurn } from '../../app/turns';
import { changeSettings } from '../../app/updates';
import { say } from '../../audio/announcer';
import { button, readable } from '../../mac/controls';
import { enlarged } from '../../mac/screen';
import { MacWindow } from '../../mac/window';
import { advice, decision } from './decision';
import { secondOpinion } from './messages';
import './palette.css';
import { ACTION_NAMES, otherShoe, SHOE_NAMES } from './terms';

const WIDTH = 164;
/** The longest bar fills its half of the track, unless it is under this share of the bet. */
const LEAST_SCALE = 0.25;

const currency = slice((snapshot) => snapshot.currency);

function valuesTable(answer: Advice, shoe: CoachShoe): TemplateResult {
  const appraisal = answer[shoe];
  const actions = allowedIn(appraisal);
  const scale = Math.max(LEAST_SCALE, ...actions.map((action) => Math.abs(worth(appraisal, action))));
  const rows = actions.map((action) => {
    const value = worth(appraisal, action);
    const cents = Math.round(value * answer.bet);
    return html`<tr class=${action === appraisal.best ? 'best' : ''}>
      <th scope="row">${ACTION_NAMES[action]}</th>
      <td class="track" aria-hidden="true">
        <div class=${value < 0 ? 'loss' : 'gain'} .style=${`--share:${Math.abs(value) / scale}`}></div>
      </td>
      <td>${signedMoney(cents, currency())}</td>
    </tr>`;
  });
  return html`<table
    aria-label="What each play wins on average"
    data-balloon="What each play wins or loses on average, at your stake. Bars to the right are winnings."
  >
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function report(shoe: CoachShoe): TemplateResult {
  const basis = html`<p>Advice for ${SHOE_NAMES[shoe]}.</p>`;
  if (!decision())
    return html`<h2>No hand in play</h2>
      ${basis}`;
  const answer = advice.answerTo(decision());
  if (!answer) return html`<h2>Best:</h2>`;
  if (!answer.ok) return html`<p>${problemText(answer.problem)}</p>`;
  const differs = secondOpinion(answer.value, shoe);
  return html`<h2>Best: ${ACTION_NAMES[answer.value[shoe].best]}</h2>
    ${basis} ${valuesTable(answer.value, shoe)} ${differs ? html`<p class="differs">${differs}</p>` : nothing}`;
}

/** It is open while the `coach` setting is on, in the corner that no card reaches. */
@customElement('vb-coach')
export class CoachPalette extends MacWindow {
  readonly heading = 'Coach';
  readonly kind = 'palette';
  protected override readonly anchor = [0, 0] as const;

  /** Large print doubles a window, and that would cover the dealer's cards. */
  protected get size(): { width: number } {
    return { width: enlarged.value ? WIDTH / 2 : WIDTH };
  }

  override close(): void {
    super.close();
    inTurn(() => settings().coach && changeSettings({ coach: false }));
  }

  protected content(): TemplateResult {
    const { coachShoe } = settings();
    const other = otherShoe(coachShoe);
    return html`${readable('Advice', report(coachShoe))}
    ${button({
      label: other === 'full' ? 'Use a Full Shoe' : 'Use This Shoe',
      help: 'A full shoe gives basic strategy. This shoe allows for every card that has been seen.',
      press: () =>
        inTurn(async () => {
          await changeSettings({ coachShoe: other });
          say(`Advice is for ${SHOE_NAMES[other]}.`);
        }),
    })}`;
  }
}

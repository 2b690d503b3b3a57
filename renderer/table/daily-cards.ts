import { html, nothing, type TemplateResult } from 'lit';
import type { OpenDaily } from '../../shared/career/challenges';
import { DAILY_HANDS, HAND_POINTS, isAnswered, markFor } from '../../shared/career/daily';
import { numberText, weekdayName } from '../../shared/catalogue/amounts';
import { listOf } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Snapshot } from '../../shared/game/snapshot';
import { dailyReason, dailyRules, dailyVerdict, goneCards } from '../terms/daily';
import './daily-cards.css';

/** The day's table, which stays in view. */
export function dayCard({ view }: Snapshot, daily: OpenDaily): TemplateResult {
  return html`<div class="day-card" role="group" aria-label=${t('daily-table')} data-keep-clear="30">
    <h2>${t('daily-table.heading', { weekday: weekdayName(daily.date) })}</h2>
    ${dailyRules(daily, view.rules).map((rule) => html`<p>${rule}</p>`)}
    ${daily.gone.length > 0 ? html`<p class="gone">${t('daily-gone', { cards: listOf('conjunction', goneCards(daily)) })}</p>` : nothing}
  </div>`;
}

/** A box for each hand, with its points once it is answered. */
export function pointBoxes({ answers }: OpenDaily): TemplateResult {
  const points = answers.map((answer) => answer.points);
  return html`<p
    class="point-boxes"
    role="img"
    aria-label=${t('daily-points', { right: points.filter((each) => each === HAND_POINTS).length, answered: points.length })}
  >
    ${Array.from({ length: DAILY_HANDS }, (_, hand) => {
      const won = points[hand];
      return html`<span data-mark=${won === undefined ? nothing : markFor(won)}
        >${won === undefined ? nothing : numberText(won)}</span
      >`;
    })}
  </p>`;
}

/** Between the hands, once the cards have stopped. */
export function verdictCard(
  { view, settings }: Snapshot,
  { view: still, challenge }: Snapshot,
): TemplateResult | null {
  const isDue =
    challenge?.kind === 'daily' && view.phase === 'over' && still.phase === 'over' && !isAnswered(challenge);
  const answer = isDue && challenge.answers.at(-1);
  return answer && !settings.largePrint
    ? html`<p class="verdict-card ${answer.points === HAND_POINTS ? 'right' : ''}">
        <strong>${dailyVerdict(answer)}</strong> <span>${dailyReason(answer)}</span>
      </p>`
    : null;
}

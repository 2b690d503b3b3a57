import { html, nothing, type TemplateResult } from 'lit';
import { MOST_STARS } from '../../shared/tour';
import './stars.css';

export const starRow = (won: number): TemplateResult =>
  html`<span class="stars" role="img" aria-label="${won} of ${MOST_STARS} stars">
    ${Array.from({ length: MOST_STARS }, (_, index) => html`<span class=${index < won ? 'won' : nothing}></span>`)}
  </span>`;

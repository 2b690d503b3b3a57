import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { rewardsOf, STARS_FOR_A_BACK, trophiesFor, trophiesWon } from '../../shared/career/rewards';
import { TROPHIES, type Trophy } from '../../shared/career/trophies';
import { DESKTOP_PATTERNS, VENUES, type Reward } from '../../shared/career/venues';
import { dayName } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import { buttonRow, popUp, readable } from '../system7/controls';
import { trophyPicture } from '../widgets/pictures';
import { ProgressWindow } from './progress-window';

@customElement('vb-trophies')
export default class TrophiesWindow extends ProgressWindow {
  protected readonly size = { width: 616 };

  get heading(): string {
    return t('command-trophies');
  }

  private trophy(trophy: Trophy): TemplateResult {
    const [name, how] = [t(`challenge-trophy-${trophy}`), t(`challenge-trophy-${trophy}.how`)];
    const date = this.progress.trophies[trophy];
    return html`<li
      class=${date ? 'won' : ''}
      aria-label=${t('challenge-shelf.trophy', { name, how, isWon: date !== undefined, day: date ? dayName(date) : '' })}
    >
      ${trophyPicture(trophy)}<strong>${name}</strong><span class="how">${how}</span>
    </li>`;
  }

  private choice(name: 'cardBack' | 'desktop', all: readonly Reward[]): TemplateResult {
    const { session } = this;
    const value = session.settings[name];
    const earned = rewardsOf(this.progress).filter((reward) => all.includes(reward));
    return popUp<Reward | 'usual'>({
      ...labelled(`challenge-choose-${name}`),
      options: [
        ['usual', t('place-usual')],
        ...earned.map((reward) => [reward, t(`place-reward-${reward}.short`)] as const),
      ],
      value,
      change: (to) => session.inTurn(() => session.changeSettings({ [name]: to })),
    });
  }

  protected content(): TemplateResult {
    const won = trophiesWon(this.progress);
    const next = DESKTOP_PATTERNS.find((pattern) => won < trophiesFor(pattern));
    const page = html`<p>${t('challenge-shelf.summary', { won, all: TROPHIES.length })}</p>
      <ul class="shelf">
        ${TROPHIES.map((trophy) => this.trophy(trophy))}
      </ul>
      <p>
        ${paragraph(t('challenge-shelf.backs', { stars: STARS_FOR_A_BACK }), next && t('challenge-shelf.pattern', { trophies: trophiesFor(next) }))}
      </p>`;
    return html`${readable(t('challenge-shelf'), page, { autofocus: true })}
      <div class="bottom-strip rewards">
        ${this.choice('cardBack', VENUES)}${this.choice('desktop', DESKTOP_PATTERNS)}${buttonRow(this.okButton)}
      </div>`;
  }
}

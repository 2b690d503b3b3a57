import { html, nothing, type TemplateResult } from 'lit';
import { lockOn } from '../../shared/career/challenges';
import type { Progress } from '../../shared/career/progress';
import { starsAt } from '../../shared/career/rewards';
import { CASINOS, type Casino } from '../../shared/career/tour';
import { ON_THE_MAP } from '../../shared/career/venues';
import { paragraph } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { moveAmongOptions, takes } from '../system7/intents';
import { starRow } from '../widgets/stars';

type Standing = 'shut' | 'begun' | 'open';

const standingAt = (casino: Casino, progress: Progress): Standing => {
  const visit = progress.visits[casino.id];
  return lockOn(casino, progress) ? 'shut' : visit?.end === null && visit.rounds > 0 ? 'begun' : 'open';
};

/** The eye gets a map, and the ear a list in the order of the Tour. The selection follows the focus. */
export function mapOfTour(
  progress: Progress,
  chosen: Casino,
  choose: (casino: Casino) => void,
): TemplateResult {
  const stop = (casino: Casino): TemplateResult => {
    const [standing, stars, [x, y]] = [
      standingAt(casino, progress),
      starsAt(progress, casino.id),
      ON_THE_MAP[casino.venue],
    ];
    const rounds = {
      played: progress.visits[casino.id]?.rounds ?? 0,
      rounds: (progress.visits[casino.id] ?? casino).terms.rounds,
    };
    const description = paragraph(
      standing === 'begun' && t('challenge-begun', rounds),
      t(`place-${casino.venue}`),
    );
    return html`<div
      role="option"
      class=${standing}
      tabindex=${casino === chosen ? 0 : -1}
      ?autofocus=${casino === chosen}
      aria-selected=${casino === chosen}
      aria-label=${t('challenge-casinos.item', { casino: tableName(casino), isShut: standing === 'shut', stars })}
      aria-description=${description}
      .style=${`--x:${x}px;--y:${y}px`}
      @focus=${() => choose(casino)}
    >
      <span class="stop">
        <span>${tableName(casino)}</span>
        <span class="marks-won">
          ${standing === 'shut' ? html`<span class="padlock"></span>` : starRow(stars)}
          ${standing === 'begun' ? t('challenge-begun.short', rounds) : nothing}
        </span>
      </span>
    </div>`;
  };
  return html`<div
    class="map"
    role="listbox"
    aria-label=${t('challenge-casinos')}
    data-balloon=${t('challenge-casinos.help')}
    @intent=${takes(moveAmongOptions)}
  >
    ${CASINOS.map(stop)}
  </div>`;
}

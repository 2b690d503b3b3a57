// The pictures of people, places and prizes. Each is a cell of a sheet that `npm run art` draws.
import { html, type TemplateResult } from 'lit';
import type { Casino } from '../../shared/career/tour';
import { TROPHIES, type Trophy } from '../../shared/career/trophies';
import { VENUES, type Reward, type Venue } from '../../shared/career/venues';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { REGULAR_IDS, type Regular } from '../../shared/game/regulars';
import { lettersWide } from '../system7/letters';
import './pictures.css';

const MOODS = ['calm', 'glad', 'glum'] as const;
export type Mood = (typeof MOODS)[number];

/** A regular, or a casino's dealer. */
export type Character = Regular | Venue;

/** A name of more letters than this needs the small type. */
const LONGEST_SIGN = 19;
const CHARACTERS: readonly Character[] = [...REGULAR_IDS, ...VENUES];

export const portrait = (who: Character, mood: Mood = 'calm'): TemplateResult =>
  html`<span
    class="portrait"
    data-mood=${mood}
    .style=${`--cell:${CHARACTERS.indexOf(who)};--row:${MOODS.indexOf(mood)}`}
  ></span>`;

/** The room, with its sign and its dealer. */
export const scene = (casino: Casino, mood?: Mood): TemplateResult =>
  html`<div
    class="scene ${casino.venue}"
    role="img"
    aria-label=${t(`place-${casino.venue}`)}
    .style=${`--cell:${VENUES.indexOf(casino.venue)}`}
  >
    <span class="sign ${lettersWide(tableName(casino)) > LONGEST_SIGN ? 'long' : ''}"
      >${tableName(casino)}</span
    >${portrait(casino.venue, mood)}
  </div>`;

export const trophyPicture = (trophy: Trophy): TemplateResult =>
  html`<span class="trophy" .style=${`--cell:${TROPHIES.indexOf(trophy)}`}></span>`;

export function rewardPicture(reward: Reward): TemplateResult {
  const back = VENUES.findIndex((venue) => venue === reward);
  return back < 0
    ? html`<span class="swatch pattern-${reward}"></span>`
    : html`<span class="swatch own-back" .style=${`--back:${back}`}></span>`;
}

import { html, type TemplateResult } from 'lit';
import type { Card } from '../../shared/cards';
import { cardPicture } from '../parts/cards';
import { seats, type Seat } from '../parts/small-table';
import type { Picture } from '../session/topic';
import { chipStacks } from './chips';
import './pictures.css';

const label = (text: string): TemplateResult => html`<span class="part-name">${text}</span>`;

const cards = (...all: (Card | null)[]): TemplateResult =>
  html`<span class="small-cards">${all.map((card) => cardPicture(card, 'small'))}</span>`;

const picturedButton = (name: string): TemplateResult => html`<span class="push"><span>${name}</span></span>`;

export const tablePicture = (): Picture => ({
  description:
    "the table. At the top are the dealer's up card and hole card, with the shoe to their right. The bet line is in the middle, and your hand is below it. The chip tray is at the lower left, and the buttons are at the lower right.",
  picture: html`<div class="plan">
    <div>
      ${label('Up card')}${cards('9d', null)}${label('Hole card')}
      <span class="plan-shoe"
        ><span class="shoe"><span class="shoe-cards" .style=${'width:44px'}></span></span
        >${label('Shoe')}</span
      >
    </div>
    <div><span class="plan-line">${chipStacks(30_00)}</span>${label('Bet line')}</div>
    <div>${cards('Ks', '7h')}${label('Your hand')}</div>
    <div class="plan-panel">
      ${[0, 1].map((cell) => html`<span class="chip" .style=${`--cell:${cell}`}></span>`)}${label('Chip tray')}
      ${['HIT', 'STAND'].map(picturedButton)}${label('Buttons')}
    </div>
  </div>`,
});

const handsPicture = (description: string, largePrint: boolean, ...hands: Seat[]): Picture => ({
  description,
  picture: html`<div class="small-felt">${seats(largePrint, ...hands)}</div>`,
});

export const softHandPicture = (largePrint: boolean): Picture =>
  handsPicture(
    'an ace and a 6 make a soft 17. Add a 9, and the ace drops to 1, which makes a hard 16.',
    largePrint,
    { cards: ['As', '6h'], caption: 'Soft 17: ace is 11' },
    { cards: ['As', '6h', '9c'], caption: 'Hard 16: ace is 1' },
  );

export const splitPicture = (largePrint: boolean): Picture =>
  handsPicture(
    'a pair of eights, a poor 16, becomes two hands. One draws a 3 for 11, and the other a king for 18.',
    largePrint,
    { cards: ['8s', '8h'], caption: 'A poor 16' },
    { cards: ['8s', '3d'], caption: 'Hand 1: 11', marked: true },
    { cards: ['8h', 'Kc'], caption: 'Hand 2: 18', marked: true },
  );

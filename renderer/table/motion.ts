import type { CommandId } from '../../shared/commands';
import type { TableView } from '../../shared/view';
import type { LightElement } from '../mac/element';
import { tempo } from '../mac/screen';
import { dealCard, flipHoleCard, notePlaces, riffle, slideToNewPlaces, sweepCards } from './card-motion';
import { moveChips } from './chip-motion';
import { all, holdBack, one, startMotion, type Point } from './stage';
import type { Cue } from './timeline';

const BLINK_MS = 110;
const INVERTED = { background: 'var(--ink)', color: 'var(--paper)' };

/** The page already shows the end of every motion, so finishing one loses nothing. */
export function finishMotion(): void {
  for (const animation of document.getAnimations()) animation.finish();
}

export function blinkButton(id: CommandId): void {
  one(`[data-command=${id}]:not([aria-disabled]) > span`)?.animate([INVERTED, INVERTED], BLINK_MS);
}

function follow(cue: Cue, view: TableView): void {
  const { event, at } = cue;
  switch (event.type) {
    case 'card':
      return dealCard(event.hand, event.index, at);
    case 'holeDealt':
      return dealCard('dealer', 1, at);
    case 'holeTurned':
      return flipHoleCard(at);
    case 'insuranceOffered':
      return holdBack(all('.offer'), at);
    case 'settled':
      return holdBack(all(`.result, .dealer .total, .insured${view.broke ? ', .offer' : ''}`), at);
    case 'shuffled':
      return riffle(at);
    default:
      return undefined;
  }
}

/** Call before the view changes. What it returns is to be called after, and sets things moving. */
export function animateTable(cues: readonly Cue[], before: TableView | undefined): (view: TableView) => void {
  if (cues.length === 0 || tempo.value === 0 || !before) return () => undefined;
  finishMotion();
  const events = cues.map(({ event }) => event);
  const cleared = events.some(({ type }) => type === 'cleared');
  if (cleared) sweepCards();
  const places = cleared ? new Map<string, Point>() : notePlaces(events);
  return (view) => {
    document.querySelector<LightElement>('vb-table')?.redrawNow();
    slideToNewPlaces(places);
    for (const cue of cues) {
      follow(cue, view);
      moveChips(cue, view);
    }
    startMotion();
  };
}

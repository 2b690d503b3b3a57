import type { GameEvent } from '../../shared/play';
import type { LightElement } from '../mac/element';
import type { Session } from '../session/session';
import { dealCard, flipHoleCard, notePlaces, riffle, slideToNewPlaces, sweepCards } from './card-motion';
import { moveChips } from './chip-motion';
import { Flights } from './flights';

const BLINK_MS = 110;
const INVERTED = { background: 'var(--ink)', color: 'var(--paper)' };
/** The events that make the cards on the table shift along. */
const CROWDING: readonly GameEvent['type'][] = ['card', 'holeDealt', 'acted'];

function moveCards(flights: Flights, event: GameEvent): void {
  if (event.type === 'card') dealCard(flights, event.hand, event.index);
  else if (event.type === 'holeDealt') dealCard(flights, 'dealer', 1);
  else if (event.type === 'holeTurned') flipHoleCard(flights);
  else if (event.type === 'shuffled') riffle(flights);
}

/** Acts out each event as the stage shows it. The page already holds the end of every motion. */
export function animateTable({ stage, commands, mac }: Session, table: LightElement): void {
  const tempo = (): number => mac.screen.tempo.value;
  const flights = new Flights(table, tempo);
  commands.watchPresses((id) =>
    flights.one(`[data-command=${id}]:not([aria-disabled]) > span`)?.animate([INVERTED, INVERTED], BLINK_MS),
  );
  stage.watch((cue) => {
    const { event } = cue;
    if (cue.skipped || tempo() === 0) return undefined;
    table.redrawNow();
    if (event.type === 'cleared') sweepCards(flights);
    const places = CROWDING.includes(event.type) ? notePlaces(flights, event) : null;
    return () => {
      table.redrawNow();
      if (places) slideToNewPlaces(flights, places);
      moveCards(flights, event);
      moveChips(flights, cue);
    };
  });
}

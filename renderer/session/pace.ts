import type { GameEvent } from '../../shared/play';

/** How many milliseconds each event holds up the next, at the usual tempo. */
const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  cleared: 90,
  bet: 50,
  acted: 40,
  card: 170,
  holeDealt: 170,
  holeTurned: 220,
  settled: 380,
  shuffled: 500,
};

export const pauseAfter = (event: GameEvent): number => PAUSES[event.type] ?? 0;

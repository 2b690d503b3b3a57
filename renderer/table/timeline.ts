import type { GameEvent } from '../../shared/play';

/** An event, and how many milliseconds after the command it is shown and heard. */
export interface Cue {
  event: GameEvent;
  at: number;
}

/** How long each event holds up the next, at the usual tempo. */
const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  cleared: 90,
  bet: 50,
  acted: 40,
  card: 140,
  holeDealt: 140,
  holeTurned: 220,
  settled: 380,
  shuffled: 500,
};

export function timeline(events: readonly GameEvent[], tempo: number): Cue[] {
  let clock = 0;
  return events.map((event) => {
    const at = clock;
    clock += (PAUSES[event.type] ?? 0) * tempo;
    return { event, at };
  });
}

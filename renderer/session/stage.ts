import { batch, signal } from '@lit-labs/preact-signals';
import type { GameEvent } from '../../shared/play';
import type { Snapshot, Update } from '../../shared/snapshot';
import type { TableView } from '../../shared/view';
import { advance, dimmed } from './advance';
import { pauseAfter } from './pace';

/** An event as it comes on stage. */
export interface Cue {
  event: GameEvent;
  before: TableView;
  after: TableView;
  /** The player has hurried past it, so it is not acted out. */
  skipped: boolean;
}

/** Called before the stage shows the event. What it returns is called once it does. */
export type CueWatcher = (cue: Cue) => (() => void) | undefined;

/**
 * Holds the game as it is shown, and moves it towards the true one an event at a time. Everything visible reads
 * the stage, so nothing can be shown early.
 */
export class Stage {
  /** Events are still to be shown. */
  readonly moving = signal(false);
  private readonly shown = signal<Snapshot | null>(null);
  private readonly lastLevel = signal<Snapshot | null>(null);
  private readonly onceLevel: (() => void)[] = [];
  private readonly watchers: CueWatcher[] = [];
  private end: Snapshot | null = null;
  private waiting: GameEvent[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `tempo` multiplies every pause. At 0 the stage is always level. */
  constructor(private readonly tempo: () => number) {}

  get game(): Snapshot {
    if (!this.shown.value) throw new Error('The game has not started.');
    return this.shown.value;
  }

  /** The game as it last stood still, for what would flicker if it followed each card. */
  get still(): Snapshot {
    return this.lastLevel.value ?? this.game;
  }

  /** For news that would give away what is still to be shown. */
  whenLevel(task: () => void): void {
    if (this.moving.peek()) this.onceLevel.push(task);
    else task();
  }

  watch(watcher: CueWatcher): void {
    this.watchers.push(watcher);
  }

  play({ snapshot, events, arrived }: Update): void {
    // News from main, such as that saving has stopped, must not hurry the dealer.
    if (events.length === 0 && !arrived && this.moving.value) {
      this.end = snapshot;
      return this.show({ ...snapshot, view: this.game.view });
    }
    this.level();
    this.end = snapshot;
    if (events.length > 0 && !arrived && this.shown.value) {
      this.waiting = [...events];
      return this.playOn();
    }
    this.show(snapshot);
    // On arrival there is no earlier picture of this table, so its events are cued over the true one.
    for (const event of events) this.cue(event, snapshot, false);
  }

  /** Shows the true game at once. */
  level(): void {
    clearTimeout(this.timer);
    batch(() => {
      while (this.waiting.length > 0) this.showNext(true);
    });
  }

  private playOn(): void {
    let pause = 0;
    while (pause === 0 && this.waiting[0]) {
      pause = pauseAfter(this.waiting[0]) * this.tempo();
      this.showNext(false);
    }
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.playOn(), pause);
  }

  private showNext(skipped: boolean): void {
    const { end } = this;
    const event = this.waiting.shift();
    if (!event || !end) return;
    const isLast = this.waiting.length === 0;
    this.cue(
      event,
      isLast ? end : { ...end, view: dimmed(advance(this.game.view, event, end.view)) },
      skipped,
    );
  }

  private cue(event: GameEvent, next: Snapshot, skipped: boolean): void {
    const cue = { event, before: this.game.view, after: next.view, skipped };
    const afterwards = this.watchers.map((watcher) => watcher(cue));
    this.show(next);
    for (const finish of afterwards) finish?.();
  }

  private show(snapshot: Snapshot): void {
    batch(() => {
      this.shown.value = snapshot;
      this.moving.value = this.waiting.length > 0;
      if (this.waiting.length > 0) return;
      this.lastLevel.value = snapshot;
      for (const task of this.onceLevel.splice(0)) task();
    });
  }
}

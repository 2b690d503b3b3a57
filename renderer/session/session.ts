import { untracked } from '@lit-labs/preact-signals';
import type { Bridge } from '../../shared/ipc/contract';
import { formatMoney, type Cents } from '../../shared/money';
import { problemText } from '../../shared/problem-text';
import type { Problem } from '../../shared/problems';
import type { Result } from '../../shared/result';
import type { Settings, Switch } from '../../shared/settings';
import type { Snapshot, Update } from '../../shared/snapshot';
import type { Macintosh } from '../mac/macintosh';
import { finishMotion } from '../mac/screen';
import type { MacWindow } from '../mac/window';
import { sentences } from '../words/sentences';
import type { Sounds, Speech, Voices } from './devices';
import { Dispatcher } from './dispatcher';
import { paceOf } from './pace';
import type { Platform } from '../../shared/platform';
import { Stage, type Suspense } from './stage';
import type { Store } from './store';
import type { Turns } from './turns';

export interface Parts {
  bridge: Bridge;
  platform: Platform;
  mac: Macintosh;
  store: Store;
  turns: Turns;
  speech: Speech;
  voices: Voices;
  sounds: Sounds;
}

/** What every feature is handed: the game, the screen, the devices, and the ways to act on them. */
export class Session {
  readonly ask: Bridge['ask'];
  readonly on: Bridge['on'];
  readonly platform: Platform;
  readonly mac: Macintosh;
  readonly store: Store;
  readonly turns: Turns;
  readonly speech: Speech;
  readonly voices: Voices;
  readonly sounds: Sounds;
  readonly stage = new Stage(() => paceOf(this.settings, this.mac.screen.tempo.value));
  readonly commands = new Dispatcher(this);
  /** What the dealer still had to show when the latest key or press came. */
  hurried: Suspense = null;
  private readonly updateWatchers: ((update: Update) => void)[] = [];

  constructor(parts: Parts) {
    this.ask = parts.bridge.ask;
    this.on = parts.bridge.on;
    this.platform = parts.platform;
    this.mac = parts.mac;
    this.store = parts.store;
    this.turns = parts.turns;
    this.speech = parts.speech;
    this.voices = parts.voices;
    this.sounds = parts.sounds;
  }

  /** The game as it is shown. An element that reads it redraws when it changes. */
  get game(): Snapshot {
    return this.stage.game;
  }

  get settings(): Settings {
    return this.store.settings();
  }

  money(amount: Cents): string {
    return formatMoney(amount, this.game.currency);
  }

  /** Any input does this first: speech and sounds stop, and the table comes level, unless the input is only an `echo`. */
  interrupt({ echo = false } = {}): void {
    this.hurried = this.stage.suspense;
    if (echo) return;
    this.speech.hush();
    this.sounds.cancel();
    this.stage.level();
    finishMotion();
  }

  /** Everything that the player asks for takes its turn here, and meets a table that is level. */
  inTurn(task: () => unknown): void {
    this.turns.add(() => {
      this.stage.level();
      return task();
    });
  }

  /** Hears of each update at once, before the stage has shown it. */
  watchUpdates(watcher: (update: Update) => void): void {
    this.updateWatchers.push(watcher);
  }

  show(update: Update): void {
    this.store.take(update);
    for (const watcher of this.updateWatchers) watcher(update);
    this.stage.play(update);
  }

  /** Neither a menu nor a window has the focus. */
  get atTable(): boolean {
    return !this.mac.windows.active.value && !this.mac.menuBar.hasFocus;
  }

  /** Says why not. At the table it gives the latest news again, since the refusal has cut that off. */
  refuse(why: string | Problem): void {
    const text = typeof why === 'string' ? why : problemText(why);
    this.warn(this.atTable ? `${text} ${this.store.recap}`.trim() : text);
  }

  /** A refusal whose words already say where the player stands. */
  warn(text: string): void {
    this.speech.say(text);
    this.sounds.play('refusal');
  }

  showResult(result: Result<Update>): void {
    if (result.ok) this.show(result.value);
    else this.refuse(result.problem);
  }

  tell<T>(result: Result<T>, wording: (value: T) => string): void {
    if (result.ok) this.speech.say(wording(result.value));
    else this.refuse(result.problem);
  }

  /** For work that takes no turn, because play need not wait for it. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.turns.onFailure(error));
  }

  /** The own voice cannot read the system's windows, so it says that one is coming. */
  warnOfSaveDialog(): void {
    const warning = "The system's Save window is opening, which this voice cannot read. Esc cancels it.";
    if (this.settings.ownVoice && !this.settings.playByEar) this.speech.follow(warning, { aloudOnly: true });
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    this.show(await this.ask.changeSettings(change));
  }

  /** Flips a setting, and says so. */
  async toggle(name: Switch, label: string, whenOn?: string): Promise<void> {
    const on = !this.settings[name];
    await this.changeSettings({ [name]: on });
    this.speech.say(sentences(`${label} ${on ? 'on' : 'off'}`, on && whenOn));
  }

  /** Opens the one window of a type, or brings it to the front. */
  open<T extends MacWindow>(type: new (session: Session) => T, options?: { focus: boolean }): T {
    return this.mac.windows.show(this.mac.windows.find(type) ?? new type(this), options);
  }

  /** A window must not act on anything but what it asked about, so it closes if that changes behind it. */
  closeWhenChanged(window: MacWindow, subject: () => unknown): void {
    const asked = JSON.stringify(subject());
    window.whileOpen(() => {
      if (JSON.stringify(subject()) === asked) return;
      untracked(() => {
        window.close();
        this.speech.follow(`${window.heading} was closed, because the game has changed.`);
      });
    });
  }
}

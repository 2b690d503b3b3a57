import { paragraph } from '../../shared/catalogue/joining';
import { wordsIn } from '../../shared/catalogue/segments';
import type { Platform } from '../../shared/controls/platform';

export interface Outlets {
  /** `ariaNotify`, where the page has it. */
  notify?: (text: string, urgent: boolean) => void;
  /** These replace all that is in a live region: the first cuts in, and the second waits its turn. */
  alert: (text: string) => void;
  status: (text: string) => void;
}

const PAGE_SETTLES_MS = 800;
/** Long enough for the words that follow an answer to join it. */
const GATHER_MS = 30;
/** Orca can swap two messages that reach it in one frame. */
const APART_MS = 200;
/** A brisk screen reader's pace. */
const MS_A_WORD = 200;
const LONGEST_WAIT_MS = 2000;

/** Hands text to whichever screen reader is running. With none, nothing is heard. */
export class ScreenReader {
  /** While it is set, words wait here, and a new answer takes the place of any before it. */
  private held: { texts: string[]; interrupts: boolean; timer: ReturnType<typeof setTimeout> } | null = null;
  /** Only answers wait, for NVDA. */
  private pacing = false;
  /** Only what follows an answer waits, for Orca. */
  private spacing = false;
  private padding = '';

  constructor(
    private readonly platform: Platform,
    private readonly outlets: Outlets,
    private readonly orcaIsListening: () => boolean,
  ) {}

  /** A screen reader forgets what it is told while it is still announcing the page, so the opening words wait. */
  waitForPage(): void {
    this.hold(PAGE_SETTLES_MS);
  }

  /** A key silences NVDA, so there is nothing left to wait for. */
  noteKey(): void {
    if (!this.pacing) return;
    clearTimeout(this.held?.timer);
    this.held = null;
    this.pacing = false;
  }

  tell(text: string, interrupts: boolean): void {
    // VoiceOver keeps only the last of two quick messages, so they go as one.
    if (!this.held && this.platform === 'mac') this.hold(GATHER_MS);
    // On a busy machine no gap is wide enough for Orca, so what follows an answer at once goes with it.
    if (interrupts && this.orcaIsListening() && (!this.held || this.spacing)) {
      this.hold(GATHER_MS);
      this.spacing = false;
    }
    const { held } = this;
    if (!held || (this.pacing && !interrupts && held.texts.length === 0)) return this.send(text, interrupts);
    held.texts = interrupts ? [text] : [...held.texts, text];
    held.interrupts ||= interrupts;
  }

  private hold(ms: number): void {
    clearTimeout(this.held?.timer);
    const timer = setTimeout(() => {
      const { held } = this;
      this.held = null;
      this.pacing = this.spacing = false;
      if (held?.texts.length) this.send(paragraph(...held.texts), held.interrupts);
    }, ms);
    this.held = { texts: [], interrupts: false, timer };
  }

  private send(text: string, interrupts: boolean): void {
    const { notify, alert, status } = this.outlets;
    // VoiceOver can drop a notification, so macOS uses the regions.
    if (notify && this.platform !== 'mac') notify(this.varied(text), interrupts);
    else (interrupts ? alert : status)(this.varied(text));
    if (interrupts && this.orcaIsListening()) {
      this.hold(APART_MS);
      this.spacing = true;
    }
    if (this.platform !== 'windows' || !interrupts) return;
    // NVDA queues even an urgent message, and neither a click nor a tap silences it. So the next answer waits
    // until this one should have been said, and only the newest is sent.
    this.hold(Math.min(wordsIn(text).length * MS_A_WORD, LONGEST_WAIT_MS));
    this.pacing = true;
  }

  /** Orca drops a text that is the same as the last one added to the page, even if that was in the log. */
  private varied(text: string): string {
    this.padding = this.padding === '\u00a0' ? '\u00a0\u00a0' : '\u00a0';
    return text + this.padding;
  }
}

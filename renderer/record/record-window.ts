import { untracked } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { CHALLENGE_TABLES } from '../../shared/challenges';
import { problemText } from '../../shared/problem-text';
import type { Overview } from '../../shared/record';
import type { Result } from '../../shared/result';
import type { Snapshot } from '../../shared/snapshot';
import { buttonRow } from '../mac/controls';
import { message } from '../mac/icons';
import { GameWindow } from '../session/game-window';
import { caveats } from './words';
import './record.css';

/** The tables there are, any challenge that is open or on record, and then those that live on only in the record. */
export function tableOptions(
  { table: open, tables: usual }: Snapshot,
  { tables }: Overview,
): [id: string, name: string][] {
  const played = CHALLENGE_TABLES.filter(
    ({ id }) => id === open.id || tables.some((table) => table.id === id),
  );
  const present = [...usual, ...played];
  const gone = tables
    .filter(({ id }) => !present.some((table) => table.id === id))
    .map(({ id, name }) => ({ id, name: `${name} (deleted)` }));
  return [...present, ...gone].map(({ id, name }) => [id, name]);
}

/** A window onto the record, which keeps up with play and with the reading of a long history. */
export abstract class RecordWindow<Answer extends Overview> extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 616, height: 444 };
  @state() private result: Result<Answer> | null = null;
  private enquiries = 0;
  private loadedAt = '';
  /** The next whole answer is to be said aloud. */
  private speaksNextAnswer = false;

  protected abstract enquire(): Promise<Result<Answer>>;
  protected abstract show(answer: Answer): TemplateResult;
  /** What is said when the player has asked for something else, or has had to wait. */
  protected abstract news(answer: Answer): string;

  /** The first answer is waited for, so that the window has something to say as it opens. */
  async open(): Promise<void> {
    await this.load();
    this.mac.windows.show(this);
  }

  override attach(): void {
    super.attach();
    this.whileOpen(() => {
      if (this.recordMark() !== this.loadedAt) untracked(() => this.reload());
    });
  }

  /** It changes with the record, and with each hundredth of an import. */
  private recordMark(): string {
    const { recordChanges, importing } = this.session.store;
    return `${recordChanges.value} ${importing.value?.toFixed(2)}`;
  }

  private async load(): Promise<void> {
    const enquiry = ++this.enquiries;
    this.loadedAt = this.recordMark();
    const result = await this.enquire();
    this.session.stage.whenLevel(() => (enquiry === this.enquiries || !this.result) && this.accept(result));
  }

  private accept(result: Result<Answer>): void {
    this.result = result;
    if (result.ok && result.value.progress < 1) this.speaksNextAnswer = true;
    else if (this.speaksNextAnswer) {
      this.speaksNextAnswer = false;
      if (this.isActive)
        this.session.speech.follow(result.ok ? this.news(result.value) : problemText(result.problem));
    }
  }

  protected reload(): void {
    this.session.inBackground(this.load());
  }

  /** After the player has changed what is asked for. */
  protected askAnew(): void {
    this.speaksNextAnswer = true;
    this.reload();
  }

  protected content(): TemplateResult {
    const { result } = this;
    if (!result?.ok) {
      const again = { label: 'Try Again', autofocus: true, press: () => this.askAnew() };
      return html`<div class="padded">
        ${message('caution', result && problemText(result.problem))}${buttonRow(again)}
      </div>`;
    }
    const caveat = caveats(result.value);
    return html`${caveat ? html`<p class="note record-caveat" data-describes>${caveat}</p>` : nothing}
    ${this.show(result.value)}`;
  }
}

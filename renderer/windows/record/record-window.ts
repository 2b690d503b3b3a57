import { problemText } from '../../../shared/problem-text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Overview } from '../../../shared/record';
import type { Result } from '../../../shared/result';
import { on } from '../../app/bridge';
import { slice } from '../../app/state';
import { reportFailure } from '../../app/turns';
import { say } from '../../audio/announcer';
import { buttonRow } from '../../mac/controls';
import { message } from '../../mac/icons';
import { MacWindow } from '../../mac/window';
import { activeWindow, openWindows, showWindow } from '../../mac/window-stack';
import './record.css';
import { caveats } from './words';

/** The own voice names a pop-up menu's new value just after it changes, and would cut off anything sooner. */
const AFTER_THE_VALUE_MS = 120;

type KnownTable = Pick<Overview['tables'][number], 'id' | 'name'>;

const presentTables = slice(({ tables }) => tables.map(({ id, name }) => ({ id, name })));

/** The tables there are, and then those that live on only in the record. */
export function tableOptions({ tables }: Overview): [id: string, name: string][] {
  const isGone = ({ id }: KnownTable): boolean => !presentTables().some((table) => table.id === id);
  const gone = tables.filter(isGone).map(({ id, name }) => ({ id, name: `${name} (deleted)` }));
  return [...presentTables(), ...gone].map(({ id, name }) => [id, name]);
}

/** A window onto the record, which keeps up with play and with the reading of a long history. */
export abstract class RecordWindow<Answer extends Overview> extends MacWindow {
  readonly kind = 'document';
  protected readonly size = { width: 616, height: 444 };
  @state() private result: Result<Answer> | null = null;
  private enquiries = 0;
  private owesNews = false;

  protected abstract enquire(): Promise<Result<Answer>>;
  protected abstract show(answer: Answer): TemplateResult;
  /** What is said when the player has asked for something else, or has had to wait. */
  protected abstract news(answer: Answer): string;

  /** The first answer is waited for, so that the window has something to say as it opens. */
  async open(): Promise<void> {
    await this.load();
    showWindow(this);
  }

  async load(): Promise<void> {
    const enquiry = ++this.enquiries;
    const result = await this.enquire();
    if (enquiry !== this.enquiries && this.result) return;
    const hadFocus = this.contains(document.activeElement);
    this.result = result;
    if (hadFocus) this.keepFocus();
    if (result.ok && result.value.progress < 1) {
      this.owesNews = true;
      setTimeout(() => this.isConnected && this.reload());
    } else if (this.owesNews) {
      this.owesNews = false;
      const news = result.ok ? this.news(result.value) : problemText(result.problem);
      setTimeout(() => activeWindow.value === this && say(news, { follows: true }), AFTER_THE_VALUE_MS);
    }
  }

  reload(): void {
    this.load().catch(reportFailure);
  }

  /** After the player has changed what is asked for. */
  protected askAnew(): void {
    this.owesNews = true;
    this.reload();
  }

  /** What had the focus may have gone with the old answer. */
  private keepFocus(): void {
    this.redrawNow();
    if (!this.contains(document.activeElement)) this.takeFocus();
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

on.record(() => {
  for (const window of openWindows.value) if (window instanceof RecordWindow) window.reload();
});

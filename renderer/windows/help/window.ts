import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { quoted } from '../../../shared/result';
import { slice } from '../../app/state';
import { sayAloud } from '../../audio/announcer';
import { listBox, readable, textField } from '../../mac/controls';
import { MacWindow } from '../../mac/window';
import { drawBlock } from './page';
import { search, wordsOf, type Facts, type Topic } from './topic';
import { TOPICS } from './topics';
import './window.css';

const facts: () => Facts = slice(({ table, currency, settings }) => ({ table, currency, settings }));

@customElement('vb-help')
export class HelpWindow extends MacWindow {
  readonly heading = 'Vegas Blackjack Help';
  readonly kind = 'document';
  protected readonly size = { width: 600, height: 410 };
  protected override readonly anchor = [0.5, 0.6] as const;
  @state() private query = '';
  @state() private chosen: Topic | undefined;

  private get found(): Topic[] {
    return search(TOPICS, wordsOf(this.query), facts());
  }

  private onSearch(query: string): void {
    const before = this.found.length;
    this.query = query;
    this.chosen = undefined;
    const { length } = this.found;
    if (length !== before) sayAloud(`${length || 'No'} topic${length === 1 ? '' : 's'}.`, { follows: true });
    void this.updateComplete.then(() => this.querySelector('mark')?.scrollIntoView({ block: 'nearest' }));
  }

  /** Enter leads on from the search to the topics, and from a topic to its text. */
  private onSidebarKey({ key, target }: KeyboardEvent): void {
    const inSearch = target instanceof HTMLInputElement;
    const topic = this.querySelector<HTMLElement>('[aria-selected=true]');
    if (inSearch && topic && (key === 'Enter' || key === 'ArrowDown')) topic.focus();
    else if (key === 'Enter') this.querySelector<HTMLElement>('.prose')?.focus();
  }

  private page(topic: Topic | undefined): TemplateResult {
    if (!topic)
      return readable(
        'No topic',
        html`<p>No topic has ${quoted(this.query.trim())} in it. Try fewer words.</p>`,
      );
    const words = wordsOf(this.query);
    const blocks = topic.blocks(facts()).map((block) => drawBlock(block, words));
    return readable(
      topic.title,
      html`<h2>${topic.title}</h2>
        ${blocks}`,
    );
  }

  protected content(): TemplateResult {
    const { found } = this;
    const topic = this.chosen ?? found[0];
    const topics = listBox({
      label: 'Topics',
      help: 'Choose a topic here. Enter or Tab moves to its text.',
      autofocus: true,
      options: found.map((each) => [each, each.title]),
      value: topic,
      change: (each) => (this.chosen = each),
    });
    return html`<div class="help">
      <div class="sidebar" @keydown=${this.onSidebarKey}>
        ${textField({
          label: 'Search',
          name: 'search',
          help: 'Type words here to list only the topics that have them.',
          input: (text) => this.onSearch(text),
        })}
        ${found.length > 0 ? topics : null}
      </div>
      ${keyed(topic, this.page(topic))}
    </div>`;
  }
}

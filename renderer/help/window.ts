import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { labelled, t, type PlainId } from '../../shared/catalogue/t';
import { shortened } from '../../shared/controls/typed-text';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import type { Facts, Topic } from '../session/topic';
import { listBox, readable, textField } from '../system7/controls';
import { focusFirstOf, isTextField } from '../system7/focus';
import { takes, type Intent } from '../system7/intents';
import type { Examples } from './examples';
import { GLOSSARY, meaningOf } from './glossary';
import { drawPage } from './page';
import { search, wordsOf } from './search';
import './window.css';

@customElement('vb-help')
export default class HelpWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 600, height: 410 };
  protected override readonly anchor = [0.5, 0.6] as const;
  @state() private query = '';
  @state() private chosen: Topic | undefined;

  /** The term that was followed to the glossary, and the page that it was on. */
  @state() private trail: { term: string; from: Topic } | undefined;
  private readonly facts = slice((): Facts => {
    const { table, currency, settings } = this.session.game;
    return { table, currency, settings, platform: this.session.platform };
  });

  constructor(
    session: Session,
    private readonly topics: readonly Topic[],
    private readonly examples: Examples,
  ) {
    super(session);
  }

  get heading(): string {
    return t('command-help');
  }

  private get found(): Topic[] {
    return search(this.topics, wordsOf(this.query), this.facts());
  }

  private onSearch(query: string): void {
    const before = this.found.length;
    this.query = query;
    this.chosen = this.trail = undefined;
    const { length } = this.found;
    if (length !== before)
      this.session.speech.follow(t('help-found', { count: length }), { aloudOnly: true });
    void this.updateComplete.then(() => this.querySelector('mark')?.scrollIntoView({ block: 'nearest' }));
  }

  /** From a term in the glossary, Back leads to the word that was looked up. */
  protected override take(intent: Intent, target: HTMLElement): boolean {
    if (intent !== 'back' || !this.trail) return super.take(intent, target);
    this.turnTo(this.trail.from, this.trail.term);
    return true;
  }

  /** From the search to the topics, and from a topic to its text. */
  private leadOn(intent: Intent, target: HTMLElement): boolean {
    if (intent !== 'accept' && intent !== 'press' && !(intent === 'less' && isTextField(target)))
      return false;
    return focusFirstOf(
      isTextField(target) ? this.querySelector('[aria-selected=true]') : null,
      this.querySelector('.prose'),
    );
  }

  /** Shows a page, with the focus on a term's link or entry. */
  private turnTo(topic: Topic, term: string, trail?: HelpWindow['trail']): void {
    this.chosen = topic;
    this.trail = trail;
    this.redrawNow();
    const place = this.querySelector<HTMLElement>(`[data-term="${term}"]`);
    place?.focus();
    place?.scrollIntoView({ block: 'center' });
  }

  /** The search is cleared, since it may leave the topic out of the list. */
  private see(title: PlainId): void {
    this.query = '';
    this.chosen = this.topics.find((topic) => topic.title === title);
    this.trail = undefined;
    this.redrawNow();
    this.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
    focusFirstOf(this.querySelector('.prose'));
  }

  private page(topic: Topic | undefined): TemplateResult {
    if (!topic)
      return readable(
        t('help-no-topic'),
        html`<p>${t('help-no-topic.text', { words: shortened(this.query.trim()) })}</p>`,
      );
    const { session, trail } = this;
    const blocks = drawPage(topic.blocks(this.facts()), {
      facts: this.facts(),
      words: wordsOf(this.query),
      choose: (command) => session.commands.choose({ command }),
      tryIt: (example) => session.inTurn(() => this.examples.deal(example)),
      lookUp: (term) => {
        this.turnTo(GLOSSARY, term, { term, from: topic });
        session.speech.follow(meaningOf(term), { aloudOnly: true });
      },
      see: (title) => this.see(title),
      lookedUp: trail && {
        term: trail.term,
        back: {
          label: t('help-back', { topic: t(trail.from.title) }),
          help: t('help-back.help'),
          press: () => this.turnTo(trail.from, trail.term),
        },
      },
    });
    return readable(
      t(topic.title),
      html`<h2>${t(topic.title)}</h2>
        ${blocks}`,
    );
  }

  protected content(): TemplateResult {
    const { found } = this;
    const topic = this.chosen ?? found[0];
    const topics = listBox({
      ...labelled('help-topics'),
      autofocus: true,
      options: found.map((each) => [each, t(each.title)]),
      value: topic,
      change: (each) => {
        this.chosen = each;
        this.trail = undefined;
      },
    });
    return html`<div class="help">
      <div class="sidebar" @intent=${takes((intent, target) => this.leadOn(intent, target))}>
        ${textField({
          ...labelled('help-search'),
          name: 'search',
          value: this.query,
          input: (text) => this.onSearch(text),
        })}
        ${found.length > 0 ? topics : null}
      </div>
      ${keyed(topic, this.page(topic))}
    </div>`;
  }
}

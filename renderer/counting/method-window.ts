import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { paragraph, withEllipsis } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import type { Rules } from '../../shared/game/rules';
import { planOf, type Settings } from '../../shared/game/settings';
import { METHODS } from '../../shared/maths/coach';
import { SYSTEM_IDS } from '../../shared/maths/counting';
import type { AnswerCache } from '../session/answer-cache';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { buttonRow, popUp, readable } from '../system7/controls';
import { misfitNote, systemName } from '../terms/counting';
import { removalTable, systemsTable, systemText } from './systems';
import { TagsDialog } from './tags-dialog';

export type Removals = AnswerCache<Rules, number[]>;

/** Every change takes effect, and is saved, at once. */
@customElement('vb-method')
export default class MethodWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 500, height: 440 };
  private readonly table = slice(() => ({
    name: tableName(this.session.game.table),
    rules: this.session.game.view.rules,
  }));

  constructor(
    session: Session,
    private readonly removals: Removals,
  ) {
    super(session);
  }

  get heading(): string {
    return t('command-method');
  }

  private change(change: Partial<Settings>, note: () => string): void {
    const { session } = this;
    session.inTurn(async () => {
      await session.changeSettings(change);
      session.speech.follow(note(), { aloudOnly: true });
    });
  }

  private get systemNote(): string {
    const [{ settings }, { rules }] = [this.session, this.table()];
    return paragraph(systemText(settings, rules), misfitNote(planOf(settings, rules).misfit));
  }

  private comparison(): TemplateResult {
    const { name, rules } = this.table();
    const { settings } = this.session;
    const answer = this.removals.answerTo(rules);
    if (!answer) return html`<p>${t('counting-working', { table: name })}</p>`;
    if (!answer.ok) return html`<p>${problemText(answer.problem)}</p>`;
    return html`<h2>${t('counting-removal', { table: name })}</h2>
      ${removalTable(answer.value, settings)}
      <h2>${t('counting-correlation')}</h2>
      ${systemsTable(answer.value, settings)}`;
  }

  protected content(): TemplateResult {
    const { session } = this;
    const { method, system } = session.settings;
    return html`<div class="top-strip">
        ${popUp({
          ...labelled('counting-method'),
          autofocus: true,
          options: METHODS.map((each) => [each, t('counting-method.name', { method: each })] as const),
          value: method,
          change: (to) => this.change({ method: to }, () => t('counting-method.note', { method: to })),
        })}
        ${popUp({
          ...labelled('counting-choose-system'),
          options: SYSTEM_IDS.map((id) => [id, systemName(id)] as const),
          value: system,
          change: (to) => this.change({ system: to }, () => this.systemNote),
        })}
      </div>
      ${readable(
        t('counting-systems'),
        html`<p data-describes>${t('counting-method.note', { method })}</p>
          <p>${this.systemNote}</p>
          ${this.comparison()}`,
      )}
      <div class="bottom-strip">
        ${buttonRow(
          {
            label: withEllipsis(t('counting-own-tags')),
            help: t('counting-own-tags.help'),
            press: () => session.open(TagsDialog),
          },
          {
            ...labelled('settings-done'),
            isDefault: true,
            press: () => this.close(),
          },
        )}
      </div>`;
  }
}

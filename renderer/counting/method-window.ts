import { html, type TemplateResult } from 'lit';
import { METHODS, type MethodName } from '../../shared/coach';
import { SYSTEM_IDS, systemName } from '../../shared/counting';
import { problemText } from '../../shared/problem-text';
import type { Rules } from '../../shared/rules';
import type { Settings } from '../../shared/settings';
import { buttonRow, popUp, readable } from '../mac/controls';
import type { Enquiry } from '../session/enquiry';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { removalTable, systemsTable, systemText } from './systems';
import { TagsDialog } from './tags-dialog';

export type Removals = Enquiry<Rules, number[]>;

const METHOD_NAMES: Record<MethodName, string> = {
  chart: 'The Chart',
  count: 'A Count',
  perfect: 'Perfect Play',
};

const METHOD_NOTES: Record<MethodName, string> = {
  chart: 'You are judged by the chart, whatever cards have gone.',
  count: 'You are judged by the indices of your system, and by the chart where there is none.',
  perfect: 'You are judged by the best play for the very cards that are left.',
};

/** Every change takes effect, and is saved, at once. */
export class MethodWindow extends GameWindow {
  readonly heading = 'Method and System';
  readonly kind = 'document';
  protected readonly size = { width: 500, height: 440 };
  private readonly table = slice(() => ({
    name: this.session.game.table.name,
    rules: this.session.game.view.rules,
  }));

  constructor(
    session: Session,
    private readonly removals: Removals,
  ) {
    super(session);
  }

  private change(change: Partial<Settings>, note: () => string): void {
    const { session } = this;
    session.inTurn(async () => {
      await session.changeSettings(change);
      session.speech.follow(note(), { aloudOnly: true });
    });
  }

  private get systemNote(): string {
    return systemText(this.session.settings, this.table().rules);
  }

  private comparison(): TemplateResult {
    const { name, rules } = this.table();
    const { settings } = this.session;
    const answer = this.removals.answerTo(rules);
    if (!answer) return html`<p>Working out what each card is worth at ${name}.</p>`;
    if (!answer.ok) return html`<p>${problemText(answer.problem)}</p>`;
    return html`<h2>What each card is worth at ${name}</h2>
      ${removalTable(answer.value, settings)}
      <h2>How closely each system follows that</h2>
      ${systemsTable(answer.value, settings)}`;
  }

  protected content(): TemplateResult {
    const { session } = this;
    const { method, system } = session.settings;
    return html`<div class="top-strip">
        ${popUp({
          label: 'Method',
          help: 'What the coach, its warnings, the drills and Statistics judge your play by.',
          autofocus: true,
          options: METHODS.map((each) => [each, METHOD_NAMES[each]] as const),
          value: method,
          change: (to) => this.change({ method: to }, () => METHOD_NOTES[to]),
        })}
        ${popUp({
          label: 'System',
          help: 'How you count: what each card adds.',
          options: SYSTEM_IDS.map((id) => [id, systemName(id)] as const),
          value: system,
          change: (to) => this.change({ system: to }, () => this.systemNote),
        })}
      </div>
      ${readable(
        'Systems',
        html`<p data-describes>${METHOD_NOTES[method]}</p>
          <p>${this.systemNote}</p>
          ${this.comparison()}`,
      )}
      <div class="bottom-strip">
        ${buttonRow(
          {
            label: 'My Own Tags…',
            help: 'Lets you make a system of your own.',
            press: () => session.open(TagsDialog),
          },
          {
            label: 'Done',
            help: 'Closes this window. Your changes are already saved.',
            isDefault: true,
            press: () => this.close(),
          },
        )}
      </div>`;
  }
}

import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { tagsOf, TagsSchema } from '../../shared/counting';
import { fieldText, textField } from '../mac/controls';
import { FormDialog } from '../parts/form-dialog';
import { parseCount, stepCount } from '../parts/typed-count';
import { VALUE_NAMES } from '../words/counting';
import { systemText } from './systems';
import './tags-dialog.css';

const HALF = 0.5;

export class TagsDialog extends FormDialog {
  readonly heading = 'My Own Tags';
  protected readonly size = { width: 450 };
  protected readonly action = {
    label: 'Use These Tags',
    help: 'Makes these your system.',
    press: (): void => this.useTags(),
  };
  private readonly saved = tagsOf({ ...this.session.settings, system: 'own' });

  override get hasEdits(): boolean {
    return VALUE_NAMES.some((name, index) => fieldText(this, name) !== String(this.saved[index]));
  }

  private useTags(): void {
    const typed: number[] = [];
    for (const name of VALUE_NAMES) {
      const tag = parseCount(fieldText(this, name), HALF);
      if (!tag.ok) return this.reject(`${name}: ${tag.problem}`, name);
      typed.push(tag.value);
    }
    const { issues } = v.safeParse(TagsSchema, typed);
    if (issues)
      return this.reject(`The tags ${issues[0].message}.`, VALUE_NAMES[Number(v.getDotPath(issues[0]))]);
    const { session } = this;
    this.close();
    session.inTurn(async () => {
      await session.changeSettings({ ownTags: typed, system: 'own' });
      session.speech.follow(systemText(session.settings, session.game.view.rules));
    });
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>
        What each card adds to your count, in wholes or halves. The 10 stands for the court cards too.
      </p>
      <div class="tags">
        ${VALUE_NAMES.map((name, index) =>
          textField({
            label: name,
            name,
            help: 'What this card adds to the count when you see it.',
            value: String(this.saved[index]),
            autofocus: index === 0,
            step: stepCount(HALF),
          }),
        )}
      </div>`;
  }
}

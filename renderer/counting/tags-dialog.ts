import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import * as v from 'valibot';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { planOf } from '../../shared/game/settings';
import { LARGEST_TAG, tagsDiffer, tagsOf, TagsSchema } from '../../shared/maths/counting';
import { NO_DETAILS } from '../../shared/maths/plan';
import { fieldText, textField } from '../system7/controls';
import { CARD_VALUES, misfitNote } from '../terms/counting';
import { FormDialog } from '../widgets/form-dialog';
import { parseCount, stepCount } from '../widgets/typed-count';
import { systemText } from './systems';
import './tags-dialog.css';

const HALF = 0.5;

@customElement('vb-tags')
export class TagsDialog extends FormDialog {
  protected readonly size = { width: 450 };
  protected readonly action = {
    id: 'counting-use-tags' as const,
    press: (): void => this.useTags(),
  };
  private readonly saved = tagsOf({ ...this.session.settings, system: 'own' });

  get heading(): string {
    return t('counting-own-tags');
  }

  override get hasEdits(): boolean {
    return CARD_VALUES.some((value, index) => fieldText(this, `${value}`) !== String(this.saved[index]));
  }

  private useTags(): void {
    const typed: number[] = [];
    for (const value of CARD_VALUES) {
      const tag = parseCount(fieldText(this, `${value}`), HALF);
      if (!tag.ok)
        return this.reject(
          t('common-colon', { name: t('counting-value', { value }), value: tag.problem }),
          `${value}`,
        );
      typed.push(tag.value);
    }
    const tags = v.safeParse(TagsSchema, typed);
    if (!tags.success) {
      const tooLarge = typed.findIndex((tag) => Math.abs(tag) > LARGEST_TAG) + 1;
      const fault = tooLarge ? 'size' : tagsDiffer(typed) ? 'tens' : 'alike';
      return this.reject(t('counting-bad-tags', { fault, most: LARGEST_TAG }), `${tooLarge}`);
    }
    const { session } = this;
    this.close();
    session.inTurn(async () => {
      const { plans, ramps, ownTags } = session.settings;
      const { rules } = session.game.view;
      // A ramp from an earlier release does not know which tags it was made for.
      const own = !plans.own && ramps.own && { ...NO_DETAILS, madeFor: { tags: ownTags, rules } };
      await session.changeSettings({
        ownTags: tags.output,
        system: 'own',
        plans: { ...plans, ...(own && { own }) },
      });
      session.speech.follow(
        paragraph(systemText(session.settings, rules), misfitNote(planOf(session.settings, rules).misfit)),
      );
    });
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>${t('counting-own-tags.note')}</p>
      <div class="tags">
        ${CARD_VALUES.map((value, index) =>
          textField({
            label: t('counting-value', { value }),
            name: `${value}`,
            help: t('counting-own-tags.field'),
            value: String(this.saved[index]),
            autofocus: index === 0,
            step: stepCount(HALF),
          }),
        )}
      </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { numberText } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t, type ControlId } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { DECK_STEPS, isBalanced, ROUNDINGS } from '../../shared/maths/counting';
import { firstCount } from '../../shared/maths/lab';
import { LARGEST_COUNT } from '../../shared/maths/ramp';
import { popUp } from '../system7/controls';
import { leavingNote, rampText } from '../terms/counting';
import { signed } from '../terms/play';
import { bettingIn, LabForm } from './form';
import type { PageContext } from './page-context';
import { useButton } from './use-plan';
import { countLike } from './usual-ramp';

const DEALT = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9];

const rising = (values: readonly number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

/** A pop-up menu of counts, after one choice for none. */
function countChoice(
  name: ControlId,
  value: number | null,
  [low, high]: [number, number],
  change: (count: number | null) => void,
): TemplateResult {
  const counts = Array.from({ length: high - low + 1 }, (_, step) => low + step).filter(
    (count) => Math.abs(count) <= LARGEST_COUNT,
  );
  const options = rising(value === null ? counts : [...counts, value]).map(
    (count) => [count, signed(count)] as const,
  );
  return popUp<number | null>({
    ...labelled(name),
    options: [[null, t('lab-never')], ...options],
    value,
    change,
  });
}

function countingFields(form: LabForm): TemplateResult {
  const { rules, tags, reckoning } = form.game;
  const ofTrueCount = html`${popUp({
    ...labelled('lab-deck-step'),
    options: DECK_STEPS.map((step) => [step, t('lab-deck-step.option', { quarters: 4 * step })]),
    value: reckoning.deckStep,
    change: (deckStep) => form.changeDetails({ reckoning: { ...reckoning, deckStep } }),
  })}
  ${popUp({
    ...labelled('lab-rounding'),
    options: ROUNDINGS.map((rounding) => [rounding, t('lab-rounding.option', { rounding })]),
    value: reckoning.rounding,
    change: (rounding) => form.changeDetails({ reckoning: { ...reckoning, rounding } }),
  })}`;
  return html`<fieldset class="lab-game">
    <legend>${t('lab-counting')}</legend>
    ${popUp({
      ...labelled('lab-dealt'),
      options: rising([...DEALT, rules.reshuffleAt]).map((share) => [
        share,
        t('common-percent', { percent: Math.round(100 * share) }),
      ]),
      value: rules.reshuffleAt,
      change: (reshuffleAt) => form.choose({ reshuffleAt }),
    })}
    ${isBalanced(tags) ? ofTrueCount : nothing}
  </fieldset>`;
}

function seatFields(form: LabForm): TemplateResult {
  const { game } = form;
  const { sitOutBelow, leaveAt, moreHands } = game;
  const [start, like] = [firstCount(game), (hiLo: number): number => countLike(hiLo, game.tags, game.rules)];
  const lowest = Math.min(like(-6), start - 8);
  return html`<fieldset class="lab-game">
    <legend>${t('lab-seat')}</legend>
    ${countChoice('lab-leave-at', leaveAt, [lowest, start - 1], (count) => form.changeDetails({ leaveAt: count }))}
    ${countChoice('lab-sit-out', sitOutBelow, [Math.min(like(-3), start), like(4)], (count) => form.changeDetails({ sitOutBelow: count }))}
    ${countChoice('lab-more-hands', moreHands?.from ?? null, [like(-1), like(6)], (from) =>
      form.changeDetails({ moreHands: from === null ? null : { from, hands: moreHands?.hands ?? 2 } }),
    )}
    ${
      moreHands
        ? popUp({
            ...labelled('lab-hands'),
            options: ([2, 3] as const).map((hands) => [hands, numberText(hands)]),
            value: moreHands.hands,
            change: (hands) => form.changeDetails({ moreHands: { ...moreHands, hands } }),
          })
        : nothing
    }
  </fieldset>`;
}

/** The whole of the betting, as it stands. */
export function planSummary({ form }: PageContext): Words {
  const trial = form.read();
  return trial.ok
    ? paragraph(
        t('lab-plan-bets', { ramp: rampText(bettingIn(trial.value)) }),
        leavingNote(trial.value.game.leaveAt),
      )
    : trial.problem.text;
}

export const planPage = (context: PageContext): TemplateResult =>
  html`<div class="lab-set-up">
    ${countingFields(context.form)}${seatFields(context.form)}
    <p class="note" data-describes>${planSummary(context)}</p>
    ${useButton(context)}
  </div>`;

import { html, nothing, type TemplateResult } from 'lit';
import { numberText } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { MAX_BET } from '../../shared/game/money';
import { SEATS } from '../../shared/game/seats';
import { isBalanced, SYSTEM_IDS } from '../../shared/maths/counting';
import { LAB_PLAYS, RUN_LENGTHS } from '../../shared/maths/lab';
import type { DraftDetails, TypedStep } from '../../shared/maths/lab-memory';
import { MOST_STEPS } from '../../shared/maths/ramp';
import { button, popUp, textField, type TextField } from '../system7/controls';
import { rampText, systemName } from '../terms/counting';
import { signed } from '../terms/play';
import { stepAmount } from '../widgets/steps';
import { stepCount } from '../widgets/typed-count';
import { inDollars, roundsName } from './amounts';
import type { LabForm } from './form';
import type { PageContext } from './page-context';
import { readRamp, stepField, stepLabel, typedSteps } from './typed';
import { useButton } from './use-plan';
import { usualBankroll, usualRamp } from './usual-ramp';
import { gameNote, limitsNote, othersName } from './words';

const PACES = [40, 50, 60, 70, 80, 100, 120, 150, 200, 250, 300];

export const bankrollField = (form: LabForm): TemplateResult =>
  textField({
    ...labelled('lab-bankroll'),
    name: 'bankroll',
    value: form.bankroll,
    input: (bankroll) => form.choose({ bankroll }),
    step: stepAmount(usualBankroll(form.table), MAX_BET / 100, form.locale),
  });

/** What the table would make of the bets as they stand, if it would refuse any. */
export function limitsNoteOf(form: LabForm): Words | null {
  const ramp = readRamp(form.steps, form.locale);
  return ramp.ok ? limitsNote(ramp.value, form.table) : null;
}

const gameFields = (form: LabForm): TemplateResult =>
  html`<fieldset class="lab-game">
    <legend>${t('lab-game')}</legend>
    ${popUp({
      ...labelled('lab-table'),
      options: form.tables.map((table) => [table.id, tableName(table)]),
      value: form.table.id,
      change: (table) => form.choose({ table, reshuffleAt: undefined }),
    })}
    ${popUp({
      ...labelled('lab-system'),
      options: SYSTEM_IDS.map((id) => [id, systemName(id)]),
      value: form.system,
      change: (system) => form.choose({ system }),
    })}
    ${popUp({
      ...labelled('lab-play'),
      options: LAB_PLAYS.map((play) => [play, t(`lab-play.${play}`)]),
      value: form.game.play,
      change: (play) => form.choose({ play }),
    })}
    ${popUp({
      ...labelled('lab-others'),
      options: Array.from({ length: SEATS }, (_, others) => [others, othersName(others)]),
      value: form.game.others,
      change: (others) => form.choose({ others }),
    })}
    ${popUp({
      ...labelled('lab-pace'),
      options: PACES.map((pace) => [pace, numberText(pace)]),
      value: form.choices.roundsAnHour,
      change: (roundsAnHour) => form.choose({ roundsAnHour }),
    })}
    ${bankrollField(form)}
    ${popUp({
      ...labelled('lab-length'),
      options: [null, ...RUN_LENGTHS].map((rounds) => [
        rounds,
        rounds === null ? t('lab-length.until-sure') : roundsName(rounds),
      ]),
      value: form.choices.rounds,
      change: (rounds) => form.choose({ rounds }),
    })}
  </fieldset>`;

function stepFields(form: LabForm, step: TypedStep, index: number): TemplateResult {
  const field = (part: keyof TypedStep, help: string, stepping: TextField['step']): TemplateResult =>
    textField({
      label: stepLabel(index, part),
      name: stepField(index, part),
      help,
      value: step[part],
      input: (text) =>
        (form.steps = form.steps.map((each, at) => (at === index ? { ...each, [part]: text } : each))),
      step: stepping,
    });
  const stepBet = stepAmount(form.table.purse.least / 100, MAX_BET / 100, form.locale);
  if (index === 0)
    return html`<span aria-hidden="true">${t('lab-lowest')}</span
      ><span class="note" aria-hidden="true"
        >${t(form.steps.length > 1 ? 'lab-lowest.counts' : 'lab-counts-any')}</span
      >
      ${field('bet', t('lab-lowest.help'), stepBet)}`;
  return html`<span aria-hidden="true">${t('lab-step', { step: index })}</span>
    ${field('count', t('lab-step-count.help'), stepCount())} ${field('bet', t('lab-step-bet.help'), stepBet)}`;
}

function addStep({ form, session }: PageContext): void {
  const { steps } = form;
  const last = steps.at(-1) ?? { count: '', bet: '' };
  const step = {
    count: stepCount()(last.count, 1),
    bet: stepAmount(form.table.purse.least / 100, MAX_BET / 100, form.locale)(last.bet, 1),
  };
  form.steps = [...steps, step];
  const added = { step: steps.length, bet: inDollars(Number(step.bet)), count: signed(Number(step.count)) };
  session.speech.say(t('lab-add-step.done', added), { aloudOnly: true });
}

function removeStep({ form, session }: PageContext): void {
  form.steps = form.steps.slice(0, -1);
  session.speech.say(t('lab-remove-step.done', { step: form.steps.length }), { aloudOnly: true });
}

function takeUsualBets({ form, session }: PageContext): void {
  const ramp = usualRamp(form.table, form.game.tags);
  form.steps = typedSteps(ramp);
  session.speech.say(t('lab-usual-bets.done', { ramp: rampText(ramp) }), { aloudOnly: true });
}

function betFields(context: PageContext): TemplateResult {
  const { form } = context;
  const { steps, isOwn } = form;
  return html`<fieldset class="lab-bets">
    <legend>${t('lab-bets.by', { isTrue: isBalanced(form.game.tags) })}</legend>
    <div class="lab-steps">
      <span></span><span class="note" aria-hidden="true">${t('lab-bets.from')}</span
      ><span class="note" aria-hidden="true">${t('lab-bets.amount')}</span>
      ${steps.map((step, index) => stepFields(form, step, index))}
    </div>
    <div class="lab-buttons">
      ${button({
        ...labelled('lab-add-step'),
        whyDimmed: steps.length >= MOST_STEPS ? t('lab-add-step.dimmed', { most: MOST_STEPS }) : null,
        press: () => addStep(context),
      })}
      ${button({
        ...labelled('lab-remove-step'),
        whyDimmed: steps.length === 1 ? t('lab-remove-step.dimmed') : null,
        press: () => removeStep(context),
      })}
      ${button({
        ...labelled('lab-usual-bets'),
        press: () => takeUsualBets(context),
      })}
      ${useButton(context)}
    </div>
    ${isOwn ? html`<p class="note">${t('lab-bets.own')}</p>` : nothing}
  </fieldset>`;
}

const hasMoreToIt = ({ leaveAt, sitOutBelow, moreHands }: DraftDetails): boolean =>
  [leaveAt, sitOutBelow, moreHands].some((each) => each !== null);

export const setUpPage = (context: PageContext): TemplateResult =>
  html`<div class="lab-set-up">
    ${gameFields(context.form)}${betFields(context)}
    <p class="note" data-describes>
      ${paragraph(gameNote(context.form.game, context.form.table.purse), hasMoreToIt(context.form.details) && t('lab-see-plan'))}
    </p>
  </div>`;

import { html, nothing, type TemplateResult } from 'lit';
import { countName, SYSTEM_IDS, systemName } from '../../shared/counting';
import { RUN_LENGTHS } from '../../shared/ipc/lab';
import { LAB_PLAYS } from '../../shared/lab';
import { MAX_BET } from '../../shared/money';
import { MOST_STEPS } from '../../shared/ramp';
import { SEATS } from '../../shared/seats';
import { button, popUp, textField, type TextField } from '../mac/controls';
import { stepAmount } from '../parts/steps';
import { stepCount } from '../parts/typed-count';
import { rampText } from '../words/counting';
import { sentences } from '../words/sentences';
import { roundsName } from './amounts';
import type { Desk } from './desk';
import { alike, type Draft } from './draft';
import { readRamp, stepField, stepLabel, typedSteps, type TypedStep } from './typed';
import { usualBankroll, usualRamp } from './usual-ramp';
import { gameNote, limitsNote, othersName, PLAY_NAMES } from './words';

const PACES = [40, 50, 60, 70, 80, 100, 120, 150, 200, 250, 300];

export const bankrollField = (draft: Draft): TemplateResult =>
  textField({
    label: 'Bankroll',
    name: 'bankroll',
    help: 'All the money that you would set aside to play with, and could bear to lose.',
    value: draft.bankroll,
    input: (bankroll) => draft.choose({ bankroll }),
    step: stepAmount(usualBankroll(draft.table), MAX_BET / 100, draft.locale),
  });

/** What the table would make of the bets as they stand, if it would refuse any. */
export function limitsNoteOf(draft: Draft): string | null {
  const ramp = readRamp(draft.steps, draft.locale);
  return ramp.ok ? limitsNote(ramp.value, draft.table) : null;
}

const gameFields = (draft: Draft): TemplateResult =>
  html`<fieldset class="lab-game">
    <legend>Game</legend>
    ${popUp({
      label: 'Table',
      help: 'The rules to play by. To try others, make a table in House Rules.',
      options: draft.tables.map(({ id, name }) => [id, name]),
      value: draft.table.id,
      change: (table) => draft.choose({ table }),
    })}
    ${popUp({
      label: 'System',
      help: 'How the cards are counted. Each system keeps its own bets. Your own tags are those in Method and System.',
      options: SYSTEM_IDS.map((id) => [id, systemName(id)]),
      value: draft.system,
      change: (system) => draft.choose({ system }),
    })}
    ${popUp({
      label: 'Play',
      help: 'By the chart, the count changes only the bet. With indices, it changes some plays too.',
      options: LAB_PLAYS.map((play) => [play, PLAY_NAMES[play]]),
      value: draft.game.play,
      change: (play) => draft.choose({ play }),
    })}
    ${popUp({
      label: 'Other players',
      help: 'They play by the chart, and use up cards. They also slow a real table, so allow fewer rounds an hour.',
      options: Array.from({ length: SEATS }, (_, others) => [others, othersName(others)]),
      value: draft.game.others,
      change: (others) => draft.choose({ others }),
    })}
    ${popUp({
      label: 'Rounds an hour',
      help: 'A full table deals about 60, and a dealer with one player about 200.',
      options: PACES.map((pace) => [pace, String(pace)]),
      value: draft.choices.roundsAnHour,
      change: (roundsAnHour) => draft.choose({ roundsAnHour }),
    })}
    ${bankrollField(draft)}
    ${popUp({
      label: 'Length',
      help: 'A run that is a hundred times as long has a tenth of the error. You can stop it early.',
      options: RUN_LENGTHS.map((rounds) => [rounds, roundsName(rounds)]),
      value: draft.choices.rounds,
      change: (rounds) => draft.choose({ rounds }),
    })}
  </fieldset>`;

function stepFields(draft: Draft, step: TypedStep, index: number): TemplateResult {
  const field = (part: keyof TypedStep, help: string, stepping: TextField['step']): TemplateResult =>
    textField({
      label: stepLabel(index, part),
      name: stepField(index, part),
      help,
      value: step[part],
      input: (text) =>
        (draft.steps = draft.steps.map((each, at) => (at === index ? { ...each, [part]: text } : each))),
      step: stepping,
    });
  const stepBet = stepAmount(draft.table.purse.least / 100, MAX_BET / 100, draft.locale);
  if (index === 0)
    return html`<span aria-hidden="true">Lowest</span
      ><span class="note" aria-hidden="true">${draft.steps.length > 1 ? 'any lower' : 'any count'}</span>
      ${field('bet', 'What you bet below the first step.', stepBet)}`;
  return html`<span aria-hidden="true">Step ${index}</span>
    ${field('count', 'This step holds from this count, rounded down, until the next.', stepCount())}
    ${field('bet', 'What you bet from that count up.', stepBet)}`;
}

function addStep({ draft, session }: Desk): void {
  const { steps } = draft;
  const last = steps.at(-1) ?? { count: '', bet: '' };
  const step = {
    count: stepCount()(last.count, 1),
    bet: stepAmount(draft.table.purse.least / 100, MAX_BET / 100, draft.locale)(last.bet, 1),
  };
  draft.steps = [...steps, step];
  session.speech.say(`Added step ${steps.length}: bet $${step.bet} from a count of ${step.count}.`, {
    aloudOnly: true,
  });
}

function removeStep({ draft, session }: Desk): void {
  draft.steps = draft.steps.slice(0, -1);
  session.speech.say(`Removed step ${draft.steps.length}.`, { aloudOnly: true });
}

function takeUsualBets({ draft, session }: Desk): void {
  const ramp = usualRamp(draft.table, draft.game.tags);
  draft.steps = typedSteps(ramp);
  session.speech.say(`The usual bets are ${rampText(ramp)}.`, { aloudOnly: true });
}

async function useAtTable({ draft, session, accepted }: Desk): Promise<void> {
  const { system } = draft;
  const ramp = accepted(readRamp(draft.steps, draft.locale));
  if (!ramp) return;
  await session.changeSettings({ system, ramps: { ...session.settings.ramps, [system]: ramp } });
  session.speech.say(
    sentences(
      `At the table you now count with ${systemName(system)}, and your ramp is ${rampText(ramp, session.game.currency)}`,
      limitsNote(ramp, session.store.game.table),
      !session.settings.judgeBets && "To be held to it, tick Judge my bets in Counter's Training",
    ),
  );
}

function betFields(desk: Desk): TemplateResult {
  const { draft, session } = desk;
  const { steps, ownRamp } = draft;
  const ramp = readRamp(steps, draft.locale);
  const isOwn = ramp.ok && ownRamp && session.settings.system === draft.system && alike(ramp.value, ownRamp);
  return html`<fieldset class="lab-bets">
    <legend>Bets by ${countName(draft.game.tags)}</legend>
    <div class="lab-steps">
      <span></span><span class="note" aria-hidden="true">From count</span
      ><span class="note" aria-hidden="true">Bet, in $</span>
      ${steps.map((step, index) => stepFields(draft, step, index))}
    </div>
    <div class="lab-buttons">
      ${button({
        label: 'Add Step',
        help: 'Adds a bet for a higher count.',
        whyDimmed: steps.length >= MOST_STEPS ? `A ramp can have ${MOST_STEPS} bets at most.` : null,
        press: () => addStep(desk),
      })}
      ${button({
        label: 'Remove Step',
        help: 'Takes away the last step.',
        whyDimmed: steps.length === 1 ? 'Only the lowest bet is left.' : null,
        press: () => removeStep(desk),
      })}
      ${button({
        label: 'Usual Bets',
        help: 'Fills in a ramp such as books give, for this table and system.',
        press: () => takeUsualBets(desk),
      })}
      ${button({
        label: 'Use at Table',
        help: 'Makes this your own system and ramp when you play.',
        press: () => session.inTurn(() => useAtTable(desk)),
      })}
    </div>
    ${isOwn ? html`<p class="note">This is your ramp at the table.</p>` : nothing}
  </fieldset>`;
}

export const setUpPage = (desk: Desk): TemplateResult =>
  html`<div class="lab-set-up">
    ${gameFields(desk.draft)}${betFields(desk)}
    <p class="note" data-describes>${gameNote(desk.draft.game, desk.draft.table.purse)}</p>
  </div>`;

import type { TemplateResult } from 'lit';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import type { MethodName } from '../../shared/maths/coach';
import type { CountedGame } from '../../shared/maths/lab-memory';
import { button } from '../system7/controls';
import { leavingNote, rampText, systemName } from '../terms/counting';
import { bettingIn } from './form';
import type { PageContext } from './page-context';
import { limitsNote } from './words';

/** The method that judges the player as the Lab has played. */
function methodFor({ play }: CountedGame, method: MethodName): MethodName {
  if (method === 'perfect') return method;
  return play === 'indices' ? 'count' : 'chart';
}

async function useAtTable({ form, session, accepted }: PageContext): Promise<void> {
  const trial = accepted(form.read());
  if (!trial) return;
  const { system, game, bets } = trial;
  const { ramps, plans, method: before } = session.settings;
  const plan = { ...form.details, madeFor: { tags: game.tags, rules: game.rules } };
  const [method, dealt] = [methodFor(game, before), session.store.game.table.rules.reshuffleAt];
  await session.changeSettings({
    system,
    method,
    ramps: { ...ramps, [system]: bets },
    plans: { ...plans, [system]: plan },
  });
  session.speech.say(
    paragraph(
      t('lab-use.done', {
        system: systemName(system),
        ramp: rampText(bettingIn(trial), session.game.currency),
      }),
      leavingNote(game.leaveAt),
      dealt !== game.rules.reshuffleAt &&
        t('lab-use.other-cut', {
          table: Math.round(100 * dealt),
          plan: Math.round(100 * game.rules.reshuffleAt),
        }),
      method !== before && t('counting-method.note', { method }),
      limitsNote(bets, session.store.game.table),
      !session.settings.judgeBets && t('lab-use.unjudged'),
    ),
  );
}

export const useButton = (context: PageContext): TemplateResult =>
  button({ ...labelled('lab-use'), press: () => context.session.inTurn(() => useAtTable(context)) });

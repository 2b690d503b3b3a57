import { t } from '../../shared/catalogue/t';
import { asDrawn } from '../../shared/catalogue/words';
import { Session } from '../session/session';
import { watchIntents } from '../system7/intents';

const DIMMED = '[aria-disabled=true]';

/** A dimmed button or menu item says why when it is pressed, by any means. The table's own are answered by their commands. */
export function answerDimmed(session: Session): void {
  const answer = (target: EventTarget | null): void => {
    const control = target instanceof Element && target.closest(DIMMED);
    if (!control || control.matches('[data-command]')) return;
    const why = control.ariaDescription;
    session.warn(why ? asDrawn(control, why) : t('input-dimmed'));
  };
  document.addEventListener('click', ({ target }) => answer(target), { capture: true });
  // A button's press is a click, and a menu item's is not.
  watchIntents(
    (intent) =>
      intent === 'press' && !document.activeElement?.matches('button') && answer(document.activeElement),
  );
}

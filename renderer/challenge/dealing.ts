import { t } from '../../shared/catalogue/t';
import type { Update } from '../../shared/game/snapshot';
import type { Result } from '../../shared/result';
import { Session } from '../session/session';

export async function sitDownAt(session: Session, opening: Promise<Result<Update>>): Promise<void> {
  session.mac.windows.focusMain();
  session.showResult(await opening);
}

export const openDeal = (session: Session, code: string): Promise<void> =>
  sitDownAt(session, session.ask.openDeal(code));

/** Without a date, it opens today's. */
export const openDaily = (session: Session, date: string | null): Promise<void> =>
  sitDownAt(session, session.ask.openDaily({ date }));

/** Without a date, it copies the result of what is on the table. */
export const copyResult = async (session: Session, date: string | null): Promise<void> =>
  session.tell(await session.ask.copyDealResult({ date }), () => t('challenge-copied'));

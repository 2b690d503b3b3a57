import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Cents } from '../../shared/game/money';
import type { TableView } from '../../shared/game/view';
import type { Session } from '../session/session';

export function confirmNewGame(session: Session): void {
  const { table, view, practice, challenge } = session.game;
  const holdings = ({ bankroll, bet }: TableView): Cents => bankroll + bet;
  const question = session.mac.confirm({
    title: t('command-newGame'),
    text: t('table-new-game-question', {
      kind: practice ? 'practice' : (challenge?.kind ?? 'table'),
      table: tableName(table),
      held: session.money(holdings(view)),
      start: session.money(table.purse.start),
    }),
    action: t('command-newGame'),
    proceed: () =>
      session.inTurn(async () =>
        session.showResult(await session.ask.newGame({ table: table.id, practice })),
      ),
  });
  const { store } = session;
  session.closeWhenChanged(question, () => [store.sitting.value, holdings(store.game.view)]);
}

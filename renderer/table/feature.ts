import { t } from '../../shared/catalogue/t';
import { SPOTS } from '../../shared/game/seats';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { animateTable } from './motion';
import { confirmNewGame } from './new-game';
import { soundTheTable } from './sounding';
import { TableWindow } from './table-window';
import { TABLE_TOPICS } from './topics';
import { TypeBetDialog } from './type-bet';

export const tableFeature = (session: Session): Feature<'table'> => ({
  topics: TABLE_TOPICS,
  commands: {
    typeBet: () => session.open(TypeBetDialog),
    seats: () => session.load(import('./seats-dialog')),
    nextSpot: () => {
      const { spot, seating } = session.store.game.view;
      return session.commands.play({
        type: 'chooseSpot',
        spot: SPOTS.slice(0, seating.spots)[(spot ?? -1) + 1] ?? null,
      });
    },
    newGame: () => confirmNewGame(session),
  },
  whyDimmed: {
    seats: () => (session.inLesson ? t('command-not-in-lesson') : null),
  },
  start: () => {
    const table = new TableWindow(session);
    session.mac.windows.main = session.mac.desk.appendChild(table);
    animateTable(session, table);
    soundTheTable(session);
  },
});

import { isolated, tidyText } from '../controls/typed-text';
import { regularAt, type Regular } from '../game/regulars';
import type { Rules } from '../game/rules';
import type { Purse, Table } from '../game/tables';
import { t } from './t';

/** A table's `name` is the one on record, which is English for those that come with the game. */
export const tableName = ({ id, name }: Pick<Table, 'id' | 'name'>): string =>
  t('common-table-name', { id, name: shownName(name) });

/** Earlier releases saved names untidied, and they stay so on disk. */
export const shownName = (saved: string): string => tidyText(saved) || t('common-untitled');

export const regularName = (who: Regular): string => t('common-player-name', { who });

export function playerName(purse: Pick<Purse, 'company' | 'people'>, player: number): string {
  const person = purse.people?.[player];
  return person === undefined ? regularName(regularAt(purse, player)) : isolated(person);
}

export const oddsName = (pays: Rules['blackjackPays']): string => t('common-odds', { pays });

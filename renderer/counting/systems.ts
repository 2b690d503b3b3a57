import type { TemplateResult } from 'lit';
import { bettingCorrelation, insuranceCorrelation } from '../../shared/correlation';
import { isBalanced, startingCount, SYSTEM_IDS, systemName, tagsOf } from '../../shared/counting';
import type { Rules } from '../../shared/rules';
import type { Settings } from '../../shared/settings';
import { figureTable } from '../parts/figure-table';
import { tagsText, VALUE_NAMES } from '../words/counting';
import { sentences } from '../words/sentences';
import { signed } from '../words/terms';

export function systemText(settings: Settings, { decks }: Rules): string {
  const tags = tagsOf(settings);
  return sentences(
    `${systemName(settings.system)}: count ${tagsText(tags)}`,
    isBalanced(tags)
      ? 'Start from 0, and go by the true count'
      : `It is unbalanced: start from ${signed(startingCount(tags, decks))} at this table, and go by the running count`,
  );
}

const withSign = (figure: number, places?: number): string =>
  `${figure > 0 ? '+' : ''}${places === undefined ? figure : figure.toFixed(places)}`;

export function removalTable(effects: readonly number[], settings: Settings): TemplateResult {
  const tags = tagsOf(settings);
  const rows = VALUE_NAMES.map((name, index) => {
    const [effect, tag] = [100 * (effects[index] ?? 0), tags[index] ?? 0];
    const spoken = `With one ${name} gone, your edge ${effect < 0 ? 'falls' : 'rises'} by ${Math.abs(effect).toFixed(3)}%. You count ${signed(tag)}.`;
    return { spoken, cells: [name, `${withSign(effect, 3)}%`, withSign(tag)] };
  });
  return figureTable(['One card gone', 'Effect on your edge', 'Your tag'], rows);
}

export function systemsTable(effects: readonly number[], settings: Settings): TemplateResult {
  const rows = SYSTEM_IDS.map((system) => {
    const tags = tagsOf({ ...settings, system });
    const [betting, insurance] = [
      bettingCorrelation(tags, effects).toFixed(2),
      insuranceCorrelation(tags).toFixed(2),
    ];
    const name = systemName(system);
    const spoken = `${name}: betting correlation ${betting}, insurance ${insurance}.`;
    return { spoken, cells: [name, betting, insurance], marked: system === settings.system };
  });
  return figureTable(['System', 'Betting correlation', 'Insurance correlation'], rows);
}

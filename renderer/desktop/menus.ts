import { effect } from '@lit-labs/preact-signals';
import { html } from 'lit';
import { COMMAND_IDS } from '../../shared/commands';
import { menusOf, type MenuItem } from '../../shared/menus';
import { shortcutName, shortcutOn, type Platform } from '../../shared/platform';
import { keyName } from '../input/key-names';
import type { BarItem, BarMenu } from '../mac/menu-rows';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { capitalised } from '../words/sentences';
import { spokenSign } from '../words/signs';

function keyOnMenu(key: string, platform: Platform): BarItem['key'] {
  // On a key cap, these two dots look alike.
  if (key === '.' || key === ',') return { shown: capitalised(spokenSign(key)), aria: key };
  const keys = shortcutOn(platform, key);
  const [, control, command, letter] = /^(Ctrl\+|Control\+)?(Command\+)?(.)$/.exec(keys) ?? [];
  const signs = html`${control && 'Ctrl+'}${command && html`<span class="command-sign"></span>`}`;
  return {
    shown: letter ? html`${signs}<kbd>${letter}</kbd>` : keyName(shortcutName(platform, key)),
    aria: keys.replace('Ctrl', 'Control').replace('Command', 'Meta'),
  };
}

export function barMenus({ commands, platform, stage }: Session): BarMenu[] {
  const barItem = (item: MenuItem): BarItem => ({
    ...item,
    whyDimmed: commands.whyBlocked(item.target) ?? item.whyDimmed,
    key: item.key === undefined ? undefined : keyOnMenu(item.key, platform),
    choose: () => commands.choose(item.target),
  });
  return menusOf(stage.still).map(({ title, groups }) => ({
    title,
    groups: groups.map((group) =>
      group.map((row) => ('items' in row ? { ...row, items: row.items.map(barItem) } : barItem(row))),
    ),
  }));
}

/** Tells main what else to dim in the native menu. */
export function reportBlocked(session: Session): void {
  const blocked = slice(() => COMMAND_IDS.filter((command) => session.commands.whyBlocked({ command })));
  effect(() => session.inBackground(session.ask.dimCommands(blocked())));
}

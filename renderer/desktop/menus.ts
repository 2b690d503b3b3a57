import { effect } from '@lit-labs/preact-signals';
import { html, nothing } from 'lit';
import { COMMAND_IDS } from '../../shared/commands';
import { menusOf, type MenuItem } from '../../shared/menus';
import { keyName } from '../input/key-names';
import type { BarItem, BarMenu } from '../mac/menu-bar';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { capitalised } from '../words/sentences';
import { spokenSign } from '../words/signs';

function keyOnMenu(key: string, mac: boolean): BarItem['key'] {
  // On a key cap, these two dots look alike.
  if (key === '.' || key === ',') return { shown: capitalised(spokenSign(key)), aria: key };
  const [, modifier, letter] = /^(Mod\+)?(.)$/.exec(key) ?? [];
  const sign = mac ? html`<span class="command-sign"></span>` : 'Ctrl+';
  return {
    shown: letter ? html`${modifier ? sign : nothing}<kbd>${letter}</kbd>` : keyName(key, mac),
    aria: key.replace('Mod', mac ? 'Meta' : 'Control'),
  };
}

export function barMenus({ commands, platform, stage }: Session): BarMenu[] {
  const barItem = (item: MenuItem): BarItem => ({
    ...item,
    whyDimmed: commands.whyBlocked(item.target) ?? item.whyDimmed,
    key: item.key === undefined ? undefined : keyOnMenu(item.key, platform === 'mac'),
    choose: () => commands.choose(item.target),
  });
  return menusOf(stage.still).map(({ title, groups }) => ({
    title,
    groups: groups.map((group) => group.map(barItem)),
  }));
}

/** Tells main what else to dim in the native menu. */
export function reportBlocked(session: Session): void {
  const blocked = slice(() => COMMAND_IDS.filter((command) => session.commands.whyBlocked({ command })));
  effect(() => session.inBackground(session.ask.dimCommands(blocked())));
}

import type { Language } from '../catalogue/t';
import type { MenuTarget } from '../controls/menus';
import type { Notice } from '../game/notices';
import type { Update } from '../game/snapshot';
import type { RequestOf, ResponseOf } from './channel';
import { COACH_CHANNELS } from './coach';
import { GAME_CHANNELS } from './game';
import { LAB_CHANNELS, type LabProgress } from './lab';
import { RECORD_CHANNELS } from './record';
import { FAILURE_CHANNELS, SHELL_CHANNELS } from './shell';

/** The requests that are answered once the game has started. */
export const APPLICATION_CHANNELS = {
  ...GAME_CHANNELS,
  ...COACH_CHANNELS,
  ...RECORD_CHANNELS,
  ...LAB_CHANNELS,
  ...SHELL_CHANNELS,
};

/** Every request that the renderer can make. */
export const CHANNELS = { ...APPLICATION_CHANNELS, ...FAILURE_CHANNELS };

export type Channels = typeof CHANNELS;
export type ChannelName = keyof Channels;

/** What main sends unasked. */
export interface Pushes {
  /** Midnight passed, a second launch brought options, or saving stopped or resumed. */
  update: Update;
  /** The local date, whenever it may have changed. */
  today: string;
  /** The player has chosen another, or a second launch has. */
  language: Language;
  notice: Notice;
  menu: MenuTarget;
  /** Whether the player can attend to the game: false once it is minimised, in the background or locked away. */
  attention: boolean;
  /** A screen reader has been found on Linux. */
  orcaStarted: null;
  /** The record has grown, or has been cleared. */
  record: null;
  /** How much of an old history has been brought into the record, from 0 to 1, or null once it all has. */
  importing: number | null;
  labProgress: LabProgress;
}

export const PUSHES: readonly (keyof Pushes)[] = [
  'update',
  'today',
  'language',
  'notice',
  'menu',
  'attention',
  'orcaStarted',
  'record',
  'importing',
  'labProgress',
];

/** What preload exposes, and all that it exposes. */
export interface Bridge {
  ask: {
    [Name in ChannelName]: (
      ...request: RequestOf<Channels[Name]> extends undefined ? [] : [RequestOf<Channels[Name]>]
    ) => Promise<ResponseOf<Channels[Name]>>;
  };
  on: { [Name in keyof Pushes]: (listener: (payload: Pushes[Name]) => void) => void };
}

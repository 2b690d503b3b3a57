import * as v from 'valibot';
import { DESKTOP_PATTERNS, VENUES } from '../career/venues';
import { METHODS, type Method } from '../maths/coach';
import { SYSTEM_IDS, SYSTEMS, tagsOf, TagsSchema } from '../maths/counting';
import { bettingOf, counterOf, misfitOf, NO_DETAILS, PlanDetailsSchema, type Plan } from '../maths/plan';
import { RampSchema } from '../maths/ramp';
import { CURRENCIES } from './money';
import type { Rules } from './rules';
import { MAX_NAME_LENGTH, TableId } from './tables';

const range = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Only for the tables where the player has made a choice. */
const ByTable = v.pipe(v.record(TableId, v.boolean()), v.maxEntries(100));

export const SettingsSchema = v.strictObject({
  /** A language's code, or "system" in a game that began in the system's language and has had none chosen. */
  language: v.pipe(v.string(), v.regex(/^[A-Za-z-]{2,12}$/)),
  animation: v.picklist(['none', 'fast', 'normal', 'slow']),
  /** How long the dealer waits between one thing and the next. */
  pace: v.picklist(['slow', 'normal', 'fast', 'instant']),
  soundVolume: range(0, 100),
  /** These two are heard only in the Tour's casinos. */
  musicVolume: range(0, 100),
  roomVolume: range(0, 100),
  remarks: v.boolean(),
  /** For tables that have none of their own. */
  cardBack: v.picklist(['usual', ...VENUES]),
  desktop: v.picklist(['usual', ...DESKTOP_PATTERNS]),
  blackAndWhite: v.boolean(),
  largePrint: v.boolean(),
  curtain: v.boolean(),
  balloons: v.boolean(),
  /** Off leaves the speaking to the player's screen reader. */
  ownVoice: v.boolean(),
  /** Every touch is a gesture, at every table. It ends if the own voice is turned off. */
  playByEar: v.boolean(),
  /** The guided hand is offered by ear only the first time that the voice is turned on. */
  lessonOffered: v.boolean(),
  /** The name of a system voice, or empty for the default. */
  voice: v.pipe(v.string(), v.maxLength(200)),
  speechRate: range(50, 400),
  speechPitch: range(50, 200),
  speechVolume: range(10, 100),
  verbosity: v.picklist(['brief', 'normal', 'full']),
  gesturePlay: ByTable,
  mouseGestures: ByTable,
  /** By command, the keys that the player has chosen in place of the usual ones. */
  keys: v.pipe(
    v.record(v.pipe(v.string(), v.regex(/^\w{1,40}$/)), v.pipe(v.string(), v.nonEmpty(), v.maxLength(12))),
    v.maxEntries(100),
  ),
  currency: v.picklist(['region', ...CURRENCIES]),
  coach: v.boolean(),
  method: v.picklist(METHODS),
  warnings: v.picklist(['off', 'before', 'after']),
  system: v.picklist(SYSTEM_IDS),
  ownTags: TagsSchema,
  /** The player's bets at the table. Each system has its own, since their counts differ. */
  ramps: v.record(v.picklist(SYSTEM_IDS), RampSchema),
  /** The rest of each system's plan. */
  plans: v.record(v.picklist(SYSTEM_IDS), PlanDetailsSchema),
  /** Totals and the number of cards left are kept back, and there is a discard tray. */
  asInCasino: v.boolean(),
  /** How often the dealer asks for the count before dealing. */
  countChecks: v.picklist(['never', 'seldom', 'often']),
  judgeBets: v.boolean(),
  registeredTo: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** The settings that are simply on or off. */
export type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export const DEFAULT_SETTINGS: Settings = {
  // A game that was saved before there were other languages stays as it was.
  language: 'en',
  animation: 'normal',
  pace: 'normal',
  soundVolume: 70,
  musicVolume: 50,
  roomVolume: 30,
  remarks: true,
  cardBack: 'usual',
  desktop: 'usual',
  blackAndWhite: false,
  largePrint: false,
  curtain: false,
  balloons: false,
  ownVoice: false,
  playByEar: false,
  lessonOffered: false,
  voice: '',
  speechRate: 120,
  speechPitch: 100,
  speechVolume: 100,
  verbosity: 'normal',
  gesturePlay: {},
  mouseGestures: {},
  keys: {},
  currency: 'region',
  coach: false,
  method: 'chart',
  warnings: 'off',
  system: 'hi-lo',
  ownTags: SYSTEMS['hi-lo'],
  ramps: {},
  plans: {},
  asInCasino: false,
  countChecks: 'never',
  judgeBets: false,
  registeredTo: '',
};

/** Without `rules`, it is taken to be at the table that it was made for. */
export function planOf(settings: Settings, rules?: Rules): Plan {
  const [tags, ramp, details] = [
    tagsOf(settings),
    settings.ramps[settings.system],
    settings.plans[settings.system] ?? NO_DETAILS,
  ];
  const misfit = details.madeFor && misfitOf(details, tags, rules ?? details.madeFor.rules);
  if (misfit === 'tags' || misfit === 'decks')
    return { counter: counterOf(tags, { ...details, known: null }), betting: null, leaveAt: null, misfit };
  return {
    counter: counterOf(tags, details),
    betting: ramp ? bettingOf(ramp, details) : null,
    leaveAt: details.leaveAt,
    misfit,
  };
}

export const methodOf = (settings: Settings, rules?: Rules): Method => ({
  name: settings.method,
  ...planOf(settings, rules).counter,
});

export const isCounter = ({ method, judgeBets, countChecks }: Settings): boolean =>
  method !== 'chart' || judgeBets || countChecks !== 'never';

import * as v from 'valibot';
import type { Progress } from '../career/progress';
import { VENUES } from '../career/venues';
import type { Notice } from '../game/notices';
import { CommandSchema } from '../game/play';
import { RuleFields } from '../game/rules';
import { SettingsSchema } from '../game/settings';
import type { Update } from '../game/snapshot';
import { HouseTableSchema, LimitsSchema, TableId } from '../game/tables';
import type { Result } from '../result';
import { channel } from './channel';

export const MAX_TYPED_LENGTH = 2000;

const Typed = v.pipe(v.string(), v.maxLength(MAX_TYPED_LENGTH));

/** As launch options give it, whatever the locale. An empty bankroll is the table's starting money. */
const PracticeSchema = v.strictObject({ table: TableId, bankroll: Typed, cards: Typed });
export type PracticeSetUp = v.InferOutput<typeof PracticeSchema>;

const GameIdSchema = v.strictObject({ table: TableId, practice: v.boolean() });
export type GameId = v.InferOutput<typeof GameIdSchema>;

/** A new table has no id yet. */
const HouseDraftSchema = v.strictObject({
  id: v.nullable(TableId),
  name: Typed,
  rules: RuleFields,
  limits: LimitsSchema,
  start: HouseTableSchema.entries.start,
});
export type HouseDraft = v.InferOutput<typeof HouseDraftSchema>;

/** `people` has the names as they were typed, by player. With no code, one is made up. */
const TournamentSetUpSchema = v.strictObject({
  code: v.nullable(Typed),
  venue: v.picklist(VENUES),
  people: v.record(v.picklist(['0', '1', '2', '3', '4']), Typed),
});
export type TournamentSetUp = v.InferOutput<typeof TournamentSetUpSchema>;

export const GAME_CHANNELS = {
  start: channel(v.undefined()).answers<
    Update & {
      firstLaunch: boolean;
      screenReader: boolean;
      locale: string;
      notices: Notice[];
      importing: number | null;
    }
  >(),
  play: channel(CommandSchema).answers<Update>(),
  changeSettings: channel(
    v.pipe(
      v.partial(SettingsSchema),
      v.check((change) => !Object.values<unknown>(change).includes(undefined), 'A setting has no value'),
    ),
  ).answers<Update>(),
  openTable: channel(TableId).answers<Result<Update>>(),
  /** It names the game that the player was asked about, and is refused if another is open by now. */
  newGame: channel(GameIdSchema).answers<Result<Update>>(),
  startPractice: channel(PracticeSchema).answers<Result<Update>>(),
  leavePractice: channel(v.undefined()).answers<Update>(),
  saveHouseTable: channel(HouseDraftSchema).answers<Result<Update & { id: string }>>(),
  /** Goes on with a visit that is under way there, or starts one. */
  visitCasino: channel(TableId).answers<Result<Update>>(),
  /** By its code as it was typed. */
  openDeal: channel(Typed).answers<Result<Update>>(),
  /** By its date, or null for today's. */
  openDaily: channel(v.strictObject({ date: v.nullable(Typed) })).answers<Result<Update>>(),
  /** Goes on with the same one if it is unfinished, or starts it. */
  openTournament: channel(TournamentSetUpSchema).answers<Result<Update>>(),
  /** The coach has shown the player what to do next. */
  noteHelp: channel(v.undefined()).answers<undefined>(),
  progress: channel(v.undefined()).answers<Progress & { today: string }>(),
  deleteHouseTable: channel(TableId).answers<Result<Update>>(),
};

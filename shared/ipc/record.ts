import * as v from 'valibot';
import {
  CSV_FORMS,
  FilterSchema,
  PERIODS,
  type CellMistakes,
  type CsvForm,
  type DrillQuestion,
  type HistoryPage,
  type Replay,
  type Statistics,
} from '../career/record';
import { SKILLS, type Training } from '../career/training';
import { RulesSchema } from '../game/rules';
import { TableId } from '../game/tables';
import { COUNTER_FIELDS } from '../maths/coach';
import type { PlannedRound } from '../maths/habits';
import type { Result } from '../result';
import { channel } from './channel';
import type { SavedFile } from './shell';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const AnswerSchema = v.strictObject({ topic: v.pipe(v.string(), v.maxLength(20)), right: v.boolean() });
export type DrillAnswer = v.InferOutput<typeof AnswerSchema>;

const PlanAtTableSchema = v.strictObject({
  table: TableId,
  rules: RulesSchema,
  counter: v.object(COUNTER_FIELDS),
});
export type PlanAtTable = v.InferOutput<typeof PlanAtTableSchema>;

export interface Exported extends SavedFile {
  form: CsvForm;
  /** The rounds that could not be put in the file. */
  lacks: number;
}

export const RECORD_CHANNELS = {
  statistics: channel(v.strictObject({ table: TableId, period: v.picklist(PERIODS) })).answers<
    Result<Statistics>
  >(),
  /** For all time. A cell without a mistake is left out. */
  mistakesByCell: channel(TableId).answers<Result<CellMistakes[]>>(),
  plannedRounds: channel(PlanAtTableSchema).answers<Result<PlannedRound[]>>(),
  history: channel(v.strictObject({ filter: FilterSchema, page: Count })).answers<Result<HistoryPage>>(),
  replay: channel(Count).answers<Result<Replay>>(),
  /** Notes the answer to the last question, if there was one, and gives the next. */
  drill: channel(v.strictObject({ table: TableId, answer: v.nullable(AnswerSchema) })).answers<
    Result<DrillQuestion>
  >(),
  noteTraining: channel(v.strictObject({ skill: v.picklist(SKILLS), right: v.boolean() })).answers<
    Result<null>
  >(),
  training: channel(v.undefined()).answers<Result<Training>>(),
  /** Null if the player cancels. Unless a form is given, the file's name decides it. */
  exportHistory: channel(v.optional(v.picklist(CSV_FORMS))).answers<Result<Exported | null>>(),
  clearRecord: channel(v.undefined()).answers<Result<null>>(),
  undoClearRecord: channel(v.undefined()).answers<Result<null>>(),
};

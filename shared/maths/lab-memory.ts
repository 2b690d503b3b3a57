// What the Lab keeps after a quit: its set-up, and its latest runs. Money is in dollars.
import * as v from 'valibot';
import { RuleFields, RulesSchema, wholeFrom } from '../game/rules';
import { SEATS } from '../game/seats';
import { LimitsSchema, TableId } from '../game/tables';
import { MAX_TYPED_LENGTH } from '../ipc/game';
import { SYSTEM_IDS, TagsSchema } from './counting';
import { LAB_PLAYS, RUN_LENGTHS, type LabReport } from './lab';
import { PlanDetailsSchema } from './plan';
import { MOST_STEPS, RampSchema } from './ramp';

export const MOST_KEPT = 12;

const Figure = v.pipe(v.number(), v.finite());
const Positive = v.pipe(Figure, v.gtValue(0));
const Typed = v.pipe(v.string(), v.maxLength(MAX_TYPED_LENGTH));
const Others = wholeFrom(0, SEATS - 1);
const { reckoning, known, sitOutBelow, leaveAt, moreHands } = PlanDetailsSchema.entries;

/** A plan's details while it is being made. */
const DetailsSchema = v.object({ reckoning, known, sitOutBelow, leaveAt, moreHands });
export type DraftDetails = v.InferOutput<typeof DetailsSchema>;

/** A step of a ramp as it stands in its two fields. The first step has no count: it is for all lower ones. */
const TypedStepSchema = v.object({ count: Typed, bet: Typed });
export type TypedStep = v.InferOutput<typeof TypedStepSchema>;

/** Those that are left out follow the game until the player chooses. */
const ChoicesSchema = v.object({
  table: v.optional(TableId),
  /** In place of the table's own cut card. */
  reshuffleAt: v.optional(RuleFields.entries.reshuffleAt),
  system: v.optional(v.picklist(SYSTEM_IDS)),
  play: v.optional(v.picklist(LAB_PLAYS)),
  others: v.optional(Others),
  bankroll: v.optional(Typed),
  roundsAnHour: Positive,
  /** Null runs until the answer is good enough. */
  rounds: v.nullable(v.picklist(RUN_LENGTHS)),
  /** By what their counts mean. */
  steps: v.record(v.string(), v.pipe(v.array(TypedStepSchema), v.minLength(1), v.maxLength(MOST_STEPS))),
  details: v.record(v.string(), DetailsSchema),
  spread: Positive,
  risk: Positive,
  /** How far ahead the fan of bankrolls looks. */
  hours: Positive,
  trip: v.object({ hours: Typed, cash: Typed, goal: v.optional(Typed), risk: Positive }),
});
export type LabChoices = v.InferOutput<typeof ChoicesSchema>;

/** What is dealt and how it is played, which is all that the figures by count depend on. */
const CountedGameSchema = v.object({
  rules: RulesSchema,
  tags: TagsSchema,
  play: v.picklist(LAB_PLAYS),
  others: Others,
  ...DetailsSchema.entries,
});
export type CountedGame = v.InferOutput<typeof CountedGameSchema>;

/** All that a run is asked to do. */
const TrialSchema = v.object({
  table: v.object({ id: TableId, name: Typed, purse: v.object(LimitsSchema.entries) }),
  system: v.picklist(SYSTEM_IDS),
  game: CountedGameSchema,
  bets: RampSchema,
  bankroll: Positive,
  roundsAnHour: Positive,
  rounds: ChoicesSchema.entries.rounds,
});
export type Trial = v.InferOutput<typeof TrialSchema>;

const derived = { score: Figure, n0: v.nullable(Figure), ruin: v.nullable(Figure) };
const ReportSchema: v.GenericSchema<LabReport> = v.object({
  ...{ win: Figure, sd: Figure, averageBet: Figure, ...derived, rounds: Positive, error: Figure },
  errors: v.object({ sd: v.nullable(Figure), averageBet: v.nullable(Figure), ...derived }),
  byCount: v.pipe(
    v.array(
      v.object({
        count: Figure,
        share: Positive,
        edge: Figure,
        error: Figure,
        variance: Figure,
        hands: Figure,
      }),
    ),
    v.minLength(1),
  ),
  strays: v.array(v.array(Figure)),
});

const RunSchema = v.object({ ...TrialSchema.entries, number: Positive, report: ReportSchema });
export type Run = v.InferOutput<typeof RunSchema>;

export const LabMemorySchema = v.object({
  format: v.literal(1),
  choices: ChoicesSchema,
  /** Oldest first. */
  runs: v.pipe(v.array(RunSchema), v.maxLength(MOST_KEPT)),
});
export type LabMemory = v.InferOutput<typeof LabMemorySchema>;

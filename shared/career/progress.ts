// What the player has done in the challenges. It is part of the saved game.
import * as v from 'valibot';
import { ACTIONS, PLAYS } from '../game/play';
import { REGULAR_IDS } from '../game/regulars';
import { SEATS } from '../game/seats';
import { TableId } from '../game/tables';
import { MOST_GOAL_ROUNDS } from '../maths/goal';
import { VENUES } from './venues';

const Whole = v.pipe(v.number(), v.safeInteger());
const Count = v.pipe(Whole, v.minValue(0));
const Day = v.pipe(v.string(), v.isoDate());
const Bet = v.pipe(Whole, v.minValue(100), v.multipleOf(100));
const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Actions = v.array(v.picklist(ACTIONS));

/** A visit keeps the terms that it began on. */
const TermsSchema = v.object({
  ...{ start: Bet, goal: Bet, least: Bet, most: Bet },
  rounds: v.pipe(Count, v.minValue(1), v.maxValue(MOST_GOAL_ROUNDS)),
  atEnd: v.boolean(),
});

const VisitSchema = v.object({
  terms: TermsSchema,
  rounds: Count,
  /** A decision or a bet that had the coach's help is not counted as right or good. */
  decisions: Count,
  right: Count,
  bets: Count,
  goodBets: Count,
  helped: Count,
  /** Of the decisions. */
  mistakes: Count,
  /** The coach has been asked about the bet or the play that is next. */
  isHelped: v.boolean(),
  /** Of the goal, as the last round left it. It is null until it has been worked out. */
  chance: v.nullable(Chance),
  /** The bet that gave up most of that chance, if any was a mistake. */
  worstBet: v.nullable(v.object({ round: Count, bet: Count, best: Count, cost: Chance })),
  /** It ends `short` when the goal is out of reach. */
  end: v.nullable(v.picklist(['goal', 'broke', 'time', 'short'])),
});

const ScoreSchema = v.object({ score: Count, name: v.string(), casino: TableId, date: Day });

/** `cost` is what the player's choices gave up on average, in cents and fractions of a cent. */
const DealRoundSchema = v.object({
  plays: Actions,
  net: Whole,
  coachPlays: Actions,
  coachNet: Whole,
  cost: v.number(),
});

const TrySchema = v.object({
  code: v.string(),
  /** Release 2.0.0 began it as a day's deal, so its result goes in the calendar. */
  counts: v.boolean(),
  rounds: v.array(DealRoundSchema),
  /** The plays so far in a round that has been dealt. */
  open: v.nullable(Actions),
});

/** `marks` has a sign for each round: better than the coach, the same, or worse. */
const DealResultSchema = v.object({ net: Whole, coachNet: Whole, cost: Whole, marks: v.string() });

/** A try at a day's ten hands: what was chosen in each so far, and what that scored. */
const AnswersSchema = v.pipe(v.array(v.tuple([v.picklist(PLAYS), Count])), v.maxLength(10));

const bySeat = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.length(SEATS));

/** Who plays in a tournament besides the owner. A person's place in `company` is unused. */
export const SittersSchema = v.object({
  company: v.array(v.picklist(REGULAR_IDS)),
  people: v.record(v.string(), v.string()),
});

const TournamentSchema = v.object({
  code: v.string(),
  venue: v.picklist(VENUES),
  ...SittersSchema.entries,
  /** What each seat bet, what it had afterwards, and its chance of winning from there. */
  rounds: v.array(v.object({ bets: bySeat(Count), chips: bySeat(Count), chances: bySeat(Chance) })),
  isOver: v.boolean(),
  /** Its code was made up by the game, so nobody could know its cards. */
  counts: v.boolean(),
});

export const ProgressSchema = v.object({
  /** The latest at each casino. */
  visits: v.record(TableId, VisitSchema),
  stars: v.record(TableId, v.object({ goal: v.boolean(), plays: v.boolean(), bets: v.boolean() })),
  /** The best first. */
  scores: v.array(ScoreSchema),
  /** The day on which each was won. */
  trophies: v.record(v.string(), Day),
  winsRunning: Count,
  /** The last is the one on the table. The others are unfinished. */
  tries: v.array(TrySchema),
  /** The deals that were finished last, the latest first. */
  codes: v.array(v.object({ code: v.string(), result: DealResultSchema })),
  /** The days of release 2.0.0, which were deals of twenty rounds. Null for one that is not finished. */
  calendar: v.record(Day, v.nullable(DealResultSchema)),
  /** Each day's first try. It is `late` if it was begun on a later day. */
  days: v.record(Day, v.object({ late: v.boolean(), answers: AnswersSchema })),
  /** The try that is on the table. */
  daily: v.nullable(v.object({ date: Day, isFirst: v.boolean(), answers: AnswersSchema })),
  /** The last is the one on the table. The others are unfinished. */
  tournaments: v.array(TournamentSchema),
  /** The owner's, of those that count. */
  tournamentsPlayed: Count,
  tournamentsWon: Count,
});

export type Progress = v.InferOutput<typeof ProgressSchema>;
export type Visit = v.InferOutput<typeof VisitSchema>;
export type DealRound = v.InferOutput<typeof DealRoundSchema>;
export type DealTry = v.InferOutput<typeof TrySchema>;
export type DealResult = v.InferOutput<typeof DealResultSchema>;
export type DailyTry = NonNullable<Progress['daily']>;
export type Tournament = v.InferOutput<typeof TournamentSchema>;
export type Sitters = v.InferOutput<typeof SittersSchema>;

export const NO_PROGRESS: Progress = {
  visits: {},
  stars: {},
  scores: [],
  trophies: {},
  winsRunning: 0,
  tries: [],
  codes: [],
  calendar: {},
  days: {},
  daily: null,
  tournaments: [],
  tournamentsPlayed: 0,
  tournamentsWon: 0,
};

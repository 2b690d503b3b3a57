import { signal, type Signal } from '@lit-labs/preact-signals';
import { CASINOS } from '../../shared/career/tour';
import { t } from '../../shared/catalogue/t';
import { SEATS } from '../../shared/game/seats';
import { planOf } from '../../shared/game/settings';
import type { Table } from '../../shared/game/tables';
import { isBalanced, tagsOf, type SystemId, type Tags } from '../../shared/maths/counting';
import {
  firstCount,
  hasTooFewSeats,
  leavesAtOnce,
  LONGEST_UNTIL_SURE,
  type LabSetUp,
} from '../../shared/maths/lab';
import type { CountedGame, DraftDetails, LabChoices, Trial, TypedStep } from '../../shared/maths/lab-memory';
import { bettingOf, counterOf, NO_DETAILS, type Misfit, type PlanDetails } from '../../shared/maths/plan';
import type { Betting, Ramp } from '../../shared/maths/ramp';
import { failure, success, type Result } from '../../shared/result';
import { Store } from '../session/store';
import { signed } from '../terms/play';
import { READY_MADE } from '../widgets/ready-made';
import { readBankroll, readRamp, typedSteps, type FieldFault } from './typed';
import { usualBankroll, usualRamp } from './usual-ramp';
export const PAGE_NAMES = [
  'setUp',
  'results',
  'byCount',
  'bankroll',
  'bestRamp',
  'compare',
  'plan',
  'indices',
  'trip',
  'ownRate',
] as const;
export type PageName = (typeof PAGE_NAMES)[number];

/** Where the player is in the window, which is not kept. */
interface Place {
  page: PageName;
  /** The numbers of the runs to compare. */
  firstRun?: number;
  secondRun?: number;
  /** The index that is being edited, by its name. */
  index?: string;
}

const FIRST_CHOICES: LabChoices = {
  roundsAnHour: 100,
  rounds: null,
  steps: {},
  details: {},
  spread: 12,
  risk: 0.05,
  hours: 1000,
  trip: { hours: '20', cash: '', risk: 0.05 },
};

export const bettingIn = ({ bets, game }: Pick<Trial, 'bets' | 'game'>): Betting => bettingOf(bets, game);

export const setUpOf = (trial: Trial, seed: number): LabSetUp => {
  const { game, bankroll, rounds } = trial;
  const { rules, tags, play, others, leaveAt } = game;
  const length = rounds === null ? { rounds: LONGEST_UNTIL_SURE, untilSure: true } : { rounds };
  return {
    rules,
    ...counterOf(tags, game),
    play,
    others,
    leaveAt,
    bets: bettingIn(trial),
    bankroll,
    seed,
    ...length,
  };
};

/** The set-up as it stands in the window's fields, right or wrong. */
export class LabForm {
  private readonly chosen: Signal<LabChoices & Place>;

  constructor(
    private readonly store: Pick<Store, 'game' | 'locale'>,
    kept = FIRST_CHOICES,
  ) {
    this.chosen = signal({ ...kept, page: 'setUp' });
  }

  get locale(): string {
    return this.store.locale;
  }

  get choices(): LabChoices & Place {
    return this.chosen.value;
  }

  choose(change: Partial<LabChoices & Place>): void {
    this.chosen.value = { ...this.choices, ...change };
  }

  get tables(): Table[] {
    const { table: open, tables } = this.store.game;
    const usual = [...tables, ...CASINOS, ...READY_MADE];
    return usual.some(({ id }) => id === open.id) ? usual : [open, ...usual];
  }

  /** With the cut card where the player has put it. */
  get table(): Table {
    const table = this.tables.find(({ id }) => id === this.choices.table) ?? this.store.game.table;
    return {
      ...table,
      rules: { ...table.rules, reshuffleAt: this.choices.reshuffleAt ?? table.rules.reshuffleAt },
    };
  }

  get system(): SystemId {
    return this.choices.system ?? this.store.game.settings.system;
  }

  private get tags(): Tags {
    return tagsOf({ system: this.system, ownTags: this.store.game.settings.ownTags });
  }

  /** Bets that were made for one meaning of the count are no use for another. */
  private get meaning(): string {
    const { tags } = this;
    return JSON.stringify([this.system, tags, isBalanced(tags) || this.table.rules.decks]);
  }

  get misfit(): Misfit | null {
    return planOf({ ...this.store.game.settings, system: this.system }, this.table.rules).misfit;
  }

  /** The player's plan at the table, for this system, unless it means nothing here. */
  private get own(): { ramp?: Ramp; details: PlanDetails } {
    const { ramps, plans } = this.store.game.settings;
    if (this.misfit === 'tags' || this.misfit === 'decks') return { details: NO_DETAILS };
    return { ramp: ramps[this.system], details: plans[this.system] ?? NO_DETAILS };
  }

  get details(): DraftDetails {
    const { reckoning, known, sitOutBelow, leaveAt, moreHands } =
      this.choices.details[this.meaning] ?? this.own.details;
    return { reckoning, known, sitOutBelow, leaveAt, moreHands };
  }

  changeDetails(change: Partial<DraftDetails>): void {
    this.choose({ details: { ...this.choices.details, [this.meaning]: { ...this.details, ...change } } });
  }

  /** Whether the plan in the fields is the one that the player has at the table. */
  get isOwn(): boolean {
    const [ramp, { own, details }] = [readRamp(this.steps, this.locale), this];
    const isSame =
      ramp.ok && alike(ramp.value, own.ramp) && alike({ ...own.details, ...details }, own.details);
    return isSame && this.store.game.settings.system === this.system && this.misfit === null;
  }

  get game(): CountedGame {
    const { settings, view } = this.store.game;
    const { play = settings.method === 'chart' ? 'chart' : 'indices', others = view.seating.others } =
      this.choices;
    const { details } = this;
    return {
      rules: this.table.rules,
      tags: this.tags,
      play,
      others,
      ...details,
      known: play === 'chart' ? null : details.known,
    };
  }

  get bankroll(): string {
    return this.choices.bankroll ?? String(usualBankroll(this.table));
  }

  get steps(): TypedStep[] {
    return this.choices.steps[this.meaning] ?? typedSteps(this.own.ramp ?? usualRamp(this.table, this.tags));
  }

  set steps(steps: TypedStep[]) {
    this.choose({ steps: { ...this.choices.steps, [this.meaning]: steps } });
  }

  read(): Result<Trial, FieldFault> {
    const [bankroll, bets] = [readBankroll(this.bankroll, this.locale), readRamp(this.steps, this.locale)];
    if (!bets.ok) return bets;
    if (!bankroll.ok) return bankroll;
    const { roundsAnHour, rounds } = this.choices;
    const {
      table: { id, name, purse },
      system,
      game,
    } = this;
    const table = { id, name, purse: { least: purse.least, most: purse.most } };
    const trial = { table, system, game, bets: bets.value, bankroll: bankroll.value, roundsAnHour, rounds };
    if (leavesAtOnce(game))
      return failure({ field: 'plan', text: t('lab-leaves-at-once', { count: signed(firstCount(game)) }) });
    if (hasTooFewSeats({ ...game, bets: bettingIn(trial) }))
      return failure({ field: 'plan', text: t('lab-too-few-seats', { seats: SEATS }) });
    return success(trial);
  }
}

const keysInOrder = (_key: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.entries(value).sort(([one], [other]) => one.localeCompare(other))
    : value;

/** For values that are plain data. */
export const alike = <T>(one: T, other: T): boolean =>
  JSON.stringify(one, keysInOrder) === JSON.stringify(other, keysInOrder);

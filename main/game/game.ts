import { isChallenge, isOnRecord, type Challenge } from '../../shared/career/challenges';
import type { Progress } from '../../shared/career/progress';
import { casinoOf } from '../../shared/career/tour';
import { currencyOfRegion, type Currency } from '../../shared/game/money';
import type { Command } from '../../shared/game/play';
import type { Seating } from '../../shared/game/seats';
import { isCounter, methodOf, planOf, type Settings } from '../../shared/game/settings';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import { allTables, VEGAS, type Purse, type Table } from '../../shared/game/tables';
import type { GameId, HouseDraft, PracticeSetUp, TournamentSetUp } from '../../shared/ipc/game';
import type { Method } from '../../shared/maths/coach';
import type { Betting } from '../../shared/maths/ramp';
import { failure, success, type Result } from '../../shared/result';
import { DAILY_METHOD } from '../daily/answers';
import { adoptRules, newTable, step } from '../engine/engine';
import { openOnDay } from '../engine/purse';
import { seated, seatingOf } from '../engine/seating';
import { openRound, type Random, type Step, type TableState } from '../engine/state';
import { viewOf } from '../engine/view';
import { chartPlay } from '../odds/chart-play';
import type { NewEntry } from '../storage/entry';
import type { SavedGame } from '../storage/format';
import { challengeAt, challengeTable, whyClosed, withProgress } from './challenges';
import { sitAtDaily } from './daily';
import { sitAtDeal } from './deals';
import { entriesOf, startEntry } from './entries';
import { checkHouseTable } from './house-tables';
import { practiceTable } from './practice';
import type { Sitting } from './sitting';
import { sitAtCasino, withHelp } from './tour';
import { bettorIn, sitAtTournament } from './tournament';
import { UsualStakes } from './usual-stakes';

export interface Surroundings {
  random: Random;
  /** The local date, as YYYY-MM-DD. */
  today: () => string;
  region: () => string;
  vault: { save: (game: SavedGame, entries: readonly NewEntry[]) => void; readonly unsaved: boolean };
  /** `backlog` counts the rounds that wait to be recorded, once there is no room for another. */
  record: { readonly backlog: number | null; readonly canUndoClear: boolean };
}

interface Practice {
  table: Table;
  setUp: PracticeSetUp;
  state: TableState;
}

export const NO_SUCH_TABLE = failure({ code: 'noSuchTable' });

const without = <T>(entries: Record<string, T>, key: string): Record<string, T> =>
  Object.fromEntries(Object.entries(entries).filter(([each]) => each !== key));

/** Keeps the tables, the settings and any practice game. Every change is saved before it is returned. */
export class Game {
  private practice: Practice | null = null;
  /** The one hand that the player is betting on, until the next deal or change of seats or table. */
  private spot: number | undefined;
  private readonly usualStakes = new UsualStakes();

  constructor(
    private saved: SavedGame,
    private readonly world: Surroundings,
  ) {
    // A black screen at launch would look like a fault.
    this.saved = { ...saved, settings: { ...saved.settings, curtain: false } };
    // A challenge cannot be set up from its table alone.
    if (isChallenge(saved.openTable) && !this.challenge) this.saved.openTable = VEGAS.id;
    if (!this.saved.tables[this.table.id]) this.save({});
  }

  get table(): Table {
    return this.practice?.table ?? this.tableById(this.saved.openTable) ?? VEGAS;
  }

  get state(): TableState {
    const state = this.practice?.state ?? this.saved.tables[this.table.id];
    if (!state) throw new Error('The open table has no state.');
    return state;
  }

  get method(): Method {
    return this.challenge?.kind === 'daily' ? DAILY_METHOD : methodOf(this.saved.settings, this.state.rules);
  }

  get challenge(): Challenge | null {
    return this.practice ? null : challengeAt(this.saved, this.world.today());
  }

  get progress(): Progress & { today: string } {
    return { ...this.saved.progress, today: this.world.today() };
  }

  snapshot(): Snapshot {
    const { table } = this;
    const { settings, houseTables } = this.saved;
    return {
      table,
      tables: allTables(houseTables),
      view: viewOf(this.state, this.purse),
      challenge: this.challenge,
      practice: this.practice !== null,
      currency: this.currencyAt(table),
      gesturePlay:
        settings.playByEar ||
        (Object.hasOwn(settings.gesturePlay, table.id)
          ? settings.gesturePlay[table.id] === true
          : table.gesturePlay),
      settings,
      unsaved: this.world.vault.unsaved,
      canUndoClear: this.world.record.canUndoClear,
    };
  }

  /** Catches the open table up with the calendar and with any edit to its rules. */
  refresh(): Update {
    return this.commit(this.caughtUp(this.state));
  }

  play(command: Command): Update {
    const before = this.caughtUp(this.state);
    const { challenge } = this;
    const bettor = challenge?.kind === 'tournament' ? bettorIn(challenge) : undefined;
    const played = step(before.state, command, this.purse, this.world.random, chartPlay, bettor);
    if ('refusal' in played) return { ...this.commit(before), refusal: played.refusal };
    if (command.type === 'chooseSpot') this.spot = command.spot ?? undefined;
    else if (played.events.some(({ type }) => type === 'dealt' || type === 'seated')) this.spot = undefined;
    const rounds =
      played.events.some(({ type }) => type === 'dealt') && !this.practice ? this.world.record.backlog : null;
    if (rounds !== null) return { ...this.commit(before), refusal: { code: 'recordBacklog', rounds } };
    const after = this.caughtUp(played.state);
    const whole = { state: after.state, events: [...before.events, ...played.events, ...after.events] };
    if (this.practice) return this.commit(whole);
    const { progress, ...scored } = withProgress(this.saved, before.state, whole, this.world.today());
    // It goes out in the same write as the round, so that a kill cannot part them.
    this.saved = { ...this.saved, progress };
    return this.commit(scored);
  }

  changeSettings(change: Partial<Settings>): Update {
    const { settings, progress } = this.saved;
    const scores = progress.scores.map((score) => ({
      ...score,
      name: score.name || (change.registeredTo ?? ''),
    }));
    this.save({ settings: { ...settings, ...change }, progress: { ...progress, scores } });
    return { snapshot: this.snapshot(), events: [] };
  }

  openTable(id: string): Result<Update> {
    if (!this.tableById(id) || isChallenge(id)) return NO_SUCH_TABLE;
    this.practice = null;
    this.save({ openTable: id });
    return success(this.arrival());
  }

  visitCasino(id: string, afresh = false): Result<Update> {
    const casino = casinoOf(id);
    return casino ? this.sitDown(sitAtCasino(this.saved, casino, this.world.random, afresh)) : NO_SUCH_TABLE;
  }

  openDeal(code: string, afresh = false): Result<Update> {
    return this.sitDown(sitAtDeal(this.saved, code, afresh));
  }

  /** Without a date, it opens today's. */
  openDaily(date: string | null, afresh = false): Result<Update> {
    const today = this.world.today();
    return this.sitDown(sitAtDaily(this.saved, date ?? today, today, afresh));
  }

  openTournament(setUp: TournamentSetUp, afresh = false): Result<Update> {
    return this.sitDown(sitAtTournament(this.saved, setUp, this.world.random, afresh));
  }

  /** The coach has shown what to do next, so on the Tour that earns nothing. */
  noteHelp(): void {
    const progress = withHelp(this.saved.progress, this.saved.openTable);
    if (!this.practice && progress !== this.saved.progress) this.save({ progress });
  }

  /** Starts the open table over. The day is kept, so that it neither gains nor loses daily chips. */
  newGame(): Update {
    const { table, practice, world } = this;
    this.spot = undefined;
    const again = practice && practiceTable(table, practice.setUp, world.random);
    const state = again?.ok ? again.value : newTable(table.rules, table.purse.start, world.random);
    const events: Step['events'] = [{ type: 'shuffled', discardsOnly: false }];
    const fresh = {
      state: { ...state, ...seated(state.players, seatingOf(this.state)), lastDay: this.state.lastDay },
      events,
    };
    return { ...this.commit(fresh, [startEntry(table.id, state, 'newGame')]), arrived: true };
  }

  newGameAt({ table, practice }: GameId): Result<Update> {
    const isOpen = table === this.table.id && practice === (this.practice !== null);
    if (!isOpen) return failure({ code: 'tableChanged' });
    const { challenge } = this;
    switch (challenge?.kind) {
      case undefined:
        return success(this.newGame());
      case 'visit':
        return this.visitCasino(table, true);
      case 'deal':
        return this.openDeal(challenge.code, true);
      case 'daily':
        return this.openDaily(challenge.date, true);
      case 'tournament':
        return this.openTournament({ ...challenge, code: null }, true);
    }
  }

  startPractice(setUp: PracticeSetUp, seating?: Seating): Result<Update> {
    const found = this.tableById(setUp.table);
    if (!found) return NO_SUCH_TABLE;
    // A challenge lends its rules, and not its terms.

    const table = isChallenge(found.id) ? { ...found, purse: VEGAS.purse } : found;
    const state = practiceTable(table, setUp, this.world.random);
    if (!state.ok) return state;
    this.practice = {
      table,
      setUp,
      state: { ...state.value, ...(seating && seated(state.value.players, seating)) },
    };
    return success(this.arrival());
  }

  leavePractice(): Update {
    this.practice = null;
    return this.arrival();
  }

  saveHouseTable(draft: HouseDraft): Result<Update & { id: string }> {
    const { houseTables } = this.saved;
    const checked = checkHouseTable(houseTables, draft);
    if (!checked.ok) return checked;
    const table = checked.value;
    const edited = houseTables.map((each) => (each.id === table.id ? table : each));
    this.save({ houseTables: draft.id === null ? [...houseTables, table] : edited });
    return success({ ...this.refresh(), id: table.id });
  }

  deleteHouseTable(id: string): Result<Update> {
    const { houseTables, tables, settings, openTable } = this.saved;
    const table = houseTables.find((each) => each.id === id);
    if (!table) return failure({ code: 'builtInTable' });
    const state = tables[id];
    if (state && openRound(state)) return failure({ code: 'roundOpenAt', name: table.name });
    const wasOpen = this.table.id === id;
    this.save({
      houseTables: houseTables.filter((each) => each !== table),
      tables: without(tables, id),
      settings: {
        ...settings,
        gesturePlay: without(settings.gesturePlay, id),
        mouseGestures: without(settings.mouseGestures, id),
      },
      openTable: openTable === id ? VEGAS.id : openTable,
    });
    return success(wasOpen ? this.leavePractice() : this.refresh());
  }

  tableById(id: string): Table | undefined {
    return (
      allTables(this.saved.houseTables).find((table) => table.id === id) ??
      challengeTable(id, this.saved.progress)
    );
  }

  /** What a counter's bets go on record against. In a challenge they serve its goal instead. */
  private get betting(): Betting | null {
    const { settings } = this.saved;
    return isCounter(settings) && !this.challenge ? planOf(settings, this.state.rules).betting : null;
  }

  private get purse(): Purse {
    return { ...this.table.purse, closed: whyClosed(this.challenge), spot: this.spot };
  }

  private arrival(): Update {
    this.spot = undefined;
    return { ...this.refresh(), arrived: true };
  }

  private sitDown(sitting: Result<Sitting>): Result<Update> {
    if (!sitting.ok) return sitting;
    const { table, progress, state, tables: others = this.saved.tables } = sitting.value;
    this.practice = null;
    const tables = { ...others, ...(state && { [table]: state }) };
    this.save(
      { openTable: table, progress, tables },
      state && isOnRecord(table) ? [startEntry(table, state, 'newGame')] : [],
    );
    return success(this.arrival());
  }

  private currencyAt(table: Table): Currency {
    const { currency } = this.saved.settings;
    if (!table.purse.localCurrency) return 'USD';
    return currency === 'region' ? currencyOfRegion(this.world.region()) : currency;
  }

  /** A table gets its money and its shoe when it is first opened. */
  private setUpOpenTable(): NewEntry[] {
    const { openTable, tables } = this.saved;
    const { id, rules, purse } = this.tableById(openTable) ?? VEGAS;
    if (tables[id]) return [];
    const state = newTable(rules, purse.start, this.world.random);
    this.saved = { ...this.saved, tables: { ...tables, [id]: state } };
    return [startEntry(id, state, 'opened')];
  }

  private caughtUp(state: TableState): Step {
    if (this.practice) return { state, events: [] };
    const { rules, purse } = this.table;
    const ruled = adoptRules(state, rules, this.world.random);
    const dated = openOnDay(ruled.state, purse, this.world.today());
    return { state: dated.state, events: [...ruled.events, ...dated.events] };
  }

  private commit(
    next: Step,
    entries = entriesOf(
      this.table,
      this.currencyAt(this.table),
      this.method,
      next,
      this.challenge,
      this.betting,
      this.usualStakes,
    ),
  ): Update {
    const { state, events } = next;
    if (this.practice) this.practice.state = state;
    else if (state !== this.state)
      this.save({ tables: { ...this.saved.tables, [this.table.id]: state } }, entries);
    return { snapshot: this.snapshot(), events };
  }

  private save(change: Partial<SavedGame>, entries: readonly NewEntry[] = []): void {
    this.saved = { ...this.saved, ...change };
    const starts = this.setUpOpenTable();
    this.world.vault.save(this.saved, [...entries, ...starts]);
  }
}

/** The step from one format to the next. */
export interface Upgrade {
  /** Takes parsed JSON, and throws a `ValiError` unless it is a saved game of the older format. */
  save: (data: unknown) => unknown;
  /** Takes a good entry of the older format. Only one of format 1 may be dropped, by giving null. */
  entry: (entry: unknown) => unknown;
  /** Brings the tables of history.sqlite up to date. Entries stay as they are, and are upgraded when read. */
  sql: string;
}

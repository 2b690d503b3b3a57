// Format 4 adds the shoe that a round was bet into, and the method that it is judged by. It is frozen too.
import * as v from 'valibot';
import { Entry3, Save3 } from './format-3';

const [RoundEntry3, ...otherEntries] = Entry3.options;
const [NotAList, Tables3] = Save3.entries.tables.pipe;
const Table3 = Tables3.value.entries;
const Round3 = Table3.round.wrapped.entries;

const shoe = Round3.decisions.item.entries.unseen;
const Tags = v.pipe(
  v.array(v.pipe(v.number(), v.multipleOf(0.5), v.minValue(-12), v.maxValue(12))),
  v.length(10),
);
const method = v.object({ name: v.picklist(['chart', 'count', 'perfect']), tags: Tags });

export const Entry4 = v.variant('type', [
  v.object({ ...RoundEntry3.entries, basis: v.nullable(v.object({ method, shoe })) }),
  ...otherEntries,
]);
export type Entry4 = v.InferOutput<typeof Entry4>;

export const Save4 = v.object({
  ...Save3.entries,
  format: v.literal(4),
  tables: v.pipe(
    NotAList,
    v.record(Tables3.key, v.object({ ...Table3, round: v.nullable(v.object({ ...Round3, shoe })) })),
  ),
});
export type Save4 = v.InferOutput<typeof Save4>;

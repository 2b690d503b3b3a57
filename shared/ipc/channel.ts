import type * as v from 'valibot';

/** A request's schema, which main checks, and the type of its answer. */
export interface Channel<Request, Response> {
  request: v.GenericSchema<unknown, Request>;
  /** Never set: it only carries the type. */
  response?: Response;
}

export const channel = <Request>(
  request: v.GenericSchema<unknown, Request>,
): { answers: <Response>() => Channel<Request, Response> } => ({ answers: () => ({ request }) });

export type RequestOf<C> = C extends Channel<infer Request, unknown> ? Request : never;
export type ResponseOf<C> = C extends Channel<unknown, infer Response> ? Response : never;

/** What main must provide for a group of channels. */
export type Handlers<Channels> = {
  [Name in keyof Channels]: (
    request: RequestOf<Channels[Name]>,
  ) => ResponseOf<Channels[Name]> | Promise<ResponseOf<Channels[Name]>>;
};

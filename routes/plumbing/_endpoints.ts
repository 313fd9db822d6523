/** Joins declared endpoints to their handlers. A missing handler, or an answer that is not declared, does not compile. */
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Api, Endpoint, Infer, ParamName, ParsedQuery, RawAnswer } from "../../lib/plumbing/http/endpoints.ts";
import type { AppEnv } from "../../lib/plumbing/http/env.ts";
import { parse, readJson } from "../../lib/plumbing/http/requests.ts";

interface Answer<Status = number, Body = unknown> {
  status: Status;
  body: Body;
}

/** What a handler is given: the parts of the request, parsed, and the two variables that nearly all of them need. */
interface Call<Name, E> extends Pick<AppEnv["Variables"], "store" | "browser"> {
  c: Context<AppEnv>;
  params: Record<ParamName<Name>, string>;
  query: E extends { query: infer Query } ? ParsedQuery<Query> : undefined;
  body: E extends { body: infer Body } ? Infer<Body> : undefined;
}

type AnyOf<Answers> = {
  [Status in keyof Answers]: Answers[Status] extends RawAnswer ? Response : Answer<Status, Infer<Answers[Status]>>;
}[keyof Answers];

type Handler<Name, E> = E extends { answers: infer Answers }
  ? (call: Call<Name, E>) => AnyOf<Answers> | Promise<AnyOf<Answers>>
  : never;

/** Refuses a request before its query and body are parsed. */
export type Guard = (c: Context<AppEnv>) => unknown;

type Handlers<A> = { [Name in keyof A]: Handler<Name, A[Name]> | [Guard, Handler<Name, A[Name]>] };

export interface Route {
  /** Its method and path. */
  name: string;
  endpoint: Endpoint;
  handle(c: Context<AppEnv>): Promise<Response>;
}

type AnyHandler = (call: object) => Answer | Response | Promise<Answer | Response>;

export function implement<A extends Api>(api: A, handlers: NoInfer<Handlers<A>>): Route[] {
  // The signature has matched each handler to its endpoint, which a loop over them all cannot express.
  const byName = handlers as Record<string, AnyHandler | [Guard, AnyHandler]>;
  return Object.entries<Endpoint>(api).map(([name, endpoint]) => {
    const given = byName[name];
    const [guard, handler] = Array.isArray(given) ? given : [undefined, given];
    return { name, endpoint, handle: (c) => respond(c, endpoint, handler, guard) };
  });
}

async function respond(c: Context<AppEnv>, endpoint: Endpoint, handler: AnyHandler, guard?: Guard): Promise<Response> {
  if (guard) await guard(c);
  const body = endpoint.body && parse(endpoint.body, readJson(c));
  const query = endpoint.query?.parse(c.req.query());
  const { store, browser } = c.var;
  const answer = await handler({ c, store, browser, params: c.req.param(), query, body });
  if ("headers" in answer) return answer;
  if (answer.status === 204) return c.body(null, 204);
  return c.json(answer.body, answer.status as ContentfulStatusCode);
}

export function ok<Body>(body: Body): Answer<200, Body> {
  return { status: 200, body };
}

export function created<Body>(body: Body): Answer<201, Body> {
  return { status: 201, body };
}

/** For a request that is safe to repeat: 201 the first time, and 200 after that. */
export function createdIf<Body>(isNew: boolean, body: Body): Answer<200, Body> | Answer<201, Body> {
  return isNew ? created(body) : ok(body);
}

export const DONE: Answer<200, { ok: true }> = ok({ ok: true });
export const UNCHANGED: Answer<204, undefined> = { status: 204, body: undefined };

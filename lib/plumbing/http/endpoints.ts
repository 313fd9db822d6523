/**
 * Each feature declares its endpoints in lib/NAME/api.ts, by method and path, such as "PATCH /api/clubs/:id". That one
 * declaration gives an endpoint's validation and limits, the types of its handler in routes/NAME/api.ts, the types of
 * the browser's `request`, and its part of /api/openapi.json.
 */
import type * as v from "valibot";
import type { ErrorCode } from "../protocol.ts";
import type { Query } from "./requests.ts";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** An endpoint's method and path. */
type EndpointName = `${Method} /${string}`;

export interface Endpoint {
  summary: string;
  query?: Query;
  body?: v.GenericSchema;
  /** What each status of success comes with: JSON of a schema, or for 204 `v.undefined()`. */
  answers: Record<number, v.GenericSchema | RawAnswer>;
  /** Those that are its own. `refusalsOf` adds the ones that follow from the rest of the declaration. */
  refusals?: readonly ErrorCode[];
  limits?: EndpointLimits;
}

/** An answer that its handler makes as a `Response`. */
export interface RawAnswer {
  /** Null if there is no body. */
  mediaType: string | null;
}

export interface EndpointLimits {
  /** By default, `USUAL_BODY_BYTES`. */
  maxBodyBytes?: number;
  /** False for a write that does not count against its address's writes and stored bytes. */
  counted?: boolean;
  /** A stream is charged as it is sent, being too long to hold whole. A socket has limits of its own. */
  transport?: "stream" | "socket";
}

export type Api = Record<EndpointName, Endpoint>;

export const KIB = 1024;
export const USUAL_BODY_BYTES = 32 * KIB;

export function splitName(name: string): { method: string; path: string } {
  const [method, path] = name.split(" ");
  return { method, path };
}

/** Every code that an endpoint may refuse with. */
export function refusalsOf(name: string, { query, body, refusals = [] }: Endpoint): ErrorCode[] {
  const { method, path } = splitName(name);
  const codes: ErrorCode[] = [...refusals, "bad_request", "over_budget", "server_error", "unavailable"];
  if (method !== "GET") codes.push("too_large", "too_many_writes");
  if (path.includes(":")) codes.push("not_found");
  if (body) codes.push("not_json");
  if (query?.entries.course) codes.push("bad_course");
  if (query?.entries.cursor) codes.push("bad_cursor");
  return [...new Set(codes)];
}

/** The names that follow a colon in a path: "id" | "event" for "/api/clubs/:id/events/:event". */
export type ParamName<Path> = Path extends `${string}:${infer Name}/${infer Rest}` ? Name | ParamName<Rest>
  : Path extends `${string}:${infer Name}` ? Name
  : never;

/** What a schema gives once it has parsed its input. */
export type Infer<Schema> = Schema extends v.GenericSchema ? v.InferOutput<Schema> : never;

export type ParsedQuery<Q> = Q extends { parse(given: never): infer Fields } ? Fields : never;

/** The JSON that an endpoint answers with when it succeeds. */
export type AnswerOf<Name extends keyof Endpoints> = Infer<Values<Endpoints[Name]["answers"]>>;

type Values<T> = T[keyof T];

/** What a caller gives an endpoint: the `params` of its path, its `query` and its `body`, where it has them. */
export type InputOf<Name extends keyof Endpoints> =
  & ([ParamName<Name>] extends [never] ? { params?: never } : { params: Record<ParamName<Name>, string> })
  & (Endpoints[Name] extends { query: infer Q } ? { query?: QueryInput<ParsedQuery<Q>> } : { query?: never })
  & (Endpoints[Name] extends { body: infer B extends v.GenericSchema } ? { body: v.InferInput<B> } : { body?: never });

type QueryInput<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };

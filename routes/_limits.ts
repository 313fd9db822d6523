/** The limits that a request meets before its handler. A new route needs nothing here unless it is an exception. */
import type { MiddlewareHandler } from "hono";
import { MAX_BODY_BYTES } from "../lib/protocol/limits.ts";
import type { AppEnv } from "../lib/server/env.ts";
import { readBody } from "../lib/server/limits/body.ts";

const KIB = 1024;

interface WriteTerms {
  maxBodyBytes: number;
  /** Whether it counts against the address's writes and stored bytes. */
  counted: boolean;
}

const USUAL_TERMS: WriteTerms = { maxBodyBytes: 32 * KIB, counted: true };

const EXCEPTIONS: Record<string, Partial<WriteTerms>> = {
  "POST /api/runs": { maxBodyBytes: 4 * KIB, counted: false },
  "POST /api/scores": { maxBodyBytes: MAX_BODY_BYTES },
  // A maze's 16 KiB, with every character escaped.
  "POST /api/levels": { maxBodyBytes: 128 * KIB },
};

/** Roughly what a request takes in memory, and a record with its indexes on disk, beyond the body. */
const REQUEST_BYTES = 4 * KIB;
const RECORD_BYTES = KIB;

export const admitInTurn: MiddlewareHandler<AppEnv> = (c, next) => c.var.limits.admission.admit(c.var.address, next);

/** Anything but a read is counted, and has its body read here. One that is answered with 201 has stored that body. */
export const limitWrites: MiddlewareHandler<AppEnv> = async (c, next) => {
  const { method, path, raw } = c.req;
  if (method === "GET" || method === "HEAD") return await next();
  const { address, limits } = c.var;
  const { maxBodyBytes, counted } = { ...USUAL_TERMS, ...EXCEPTIONS[`${method} ${path}`] };
  if (counted) limits.writes.take(address);

  const releases: (() => void)[] = [];
  const hold = (bytes: number): void => void releases.push(limits.bodyBytes.hold(address, bytes));
  try {
    hold(REQUEST_BYTES);
    const body = await readBody(raw, maxBodyBytes, hold);
    const storedBytes = counted && method !== "DELETE" ? body.length + RECORD_BYTES : 0;
    if (storedBytes) limits.storedBytes.check(address, storedBytes);
    c.req.raw = new Request(raw.url, { method, headers: raw.headers, body });
    await next();
    if (storedBytes && c.res.status === 201) limits.storedBytes.spend(address, storedBytes);
  } finally {
    for (const release of releases) release();
  }
};

// The anonymous cookie. Only a one-way hash of it, the browser's key, goes into tickets or the store.
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { digest } from "./digest.ts";
import type { AppEnv } from "./env.ts";

const NAME = "player";
const LIFE_SECONDS = 400 * 24 * 60 * 60;

function readCookie(c: Context): string | undefined {
  return getCookie(c, NAME)?.match(/^[0-9a-f-]{36}$/)?.[0];
}

function keyOf(cookie: string): string {
  return digest("browser", cookie, 24);
}

export function browserKey(c: Context): string | null {
  const cookie = readCookie(c);
  return cookie ? keyOf(cookie) : null;
}

/** Gives the browser a cookie or renews the one it has, and returns its key. */
export function renewCookie(c: Context<AppEnv>): string {
  const cookie = readCookie(c) ?? crypto.randomUUID();
  const secure = c.var.origin.startsWith("https:");
  setCookie(c, NAME, cookie, { httpOnly: true, sameSite: "Lax", secure, maxAge: LIFE_SECONDS });
  return keyOf(cookie);
}

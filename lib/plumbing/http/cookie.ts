// The anonymous cookie. Only a one-way hash of it, which is what "browser" means here, goes into tickets or the store.
import Bowser from "bowser";
import type { Context, MiddlewareHandler } from "hono";
import { generateCookie } from "hono/cookie";
import { PAGE_HEADER } from "../protocol.ts";
import { digest } from "../server/digest.ts";
import type { AppEnv } from "./env.ts";

const NAME = "player";
const OWN_COOKIE = new RegExp(`(?:^|; *)${NAME}=([0-9a-f-]{36})(?:;|$)`);
/** The longest that browsers keep one. */
export const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const SHORTEST_SECRET = 24;
const MAX_LABEL_LENGTH = 40;
const MAX_USER_AGENT_LENGTH = 300;

/** Another site on a shared domain may have set a cookie of the same name, and Hono's `getCookie` gives only the first. */
function readCookie(c: Context): string | undefined {
  return c.req.header("Cookie")?.match(OWN_COOKIE)?.[1];
}

function browserOf(cookie: string): string {
  return digest("browser", cookie, 24);
}

export function readBrowser(c: Context): string | null {
  const cookie = readCookie(c);
  return cookie ? browserOf(cookie) : null;
}

function cookieHeader(c: Context<AppEnv>, cookie: string): string {
  const secure = c.var.origin.startsWith("https:");
  return generateCookie(NAME, cookie, { httpOnly: true, sameSite: "Lax", secure, maxAge: COOKIE_SECONDS });
}

/**
 * A page may send two requests before it has a cookie, such as for a ticket and for a player. If each got a cookie of its
 * own, whatever was given to the first would be lost. So a page's first cookie is made from a secret of that page's.
 */
function firstCookie(c: Context): string {
  const secret = c.req.header(PAGE_HEADER) ?? "";
  return secret.length >= SHORTEST_SECRET ? digest("cookie", secret, 36) : crypto.randomUUID();
}

/** Gives the browser a cookie or renews the one it has. */
export function ensureBrowser(c: Context<AppEnv>): string {
  const cookie = readCookie(c) ?? firstCookie(c);
  c.header("Set-Cookie", cookieHeader(c, cookie), { append: true });
  return browserOf(cookie);
}

/** Pages renew the cookie, unless other sites may frame them. An answer that a shared cache may keep never carries it. */
export const renewCookie: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  if (c.var.isEmbeddable) return;
  const { headers } = c.res;
  if (!headers.get("Cache-Control")?.includes("private") || headers.has("Set-Cookie")) return;
  const cookie = readCookie(c);
  // Not through `c.header`, which makes a stream of a finished answer.
  if (cookie) headers.set("Set-Cookie", cookieHeader(c, cookie));
};

/** Such as "Firefox on Linux", or "" for a program that is no known browser. */
export function deviceLabel(userAgent: string | undefined): string {
  if (!userAgent) return "";
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT_LENGTH));
  return browser.name && os.name ? `${browser.name} on ${os.name}`.slice(0, MAX_LABEL_LENGTH) : "";
}

/** The asking browser, as it would be listed among a player's devices from now on. It gets a cookie if it had none. */
export function ensureDevice(c: Context<AppEnv>): { browser: string; label: string; at: number } {
  return { browser: ensureBrowser(c), label: deviceLabel(c.req.header("User-Agent")), at: c.var.store.now() };
}

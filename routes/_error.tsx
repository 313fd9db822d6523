import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { AppEnv } from "../lib/server/env.ts";
import { renderPage } from "./_app.tsx";

const TITLES: Record<number, string> = { 404: "Dead end", 500: "Something broke", 503: "Back in a moment" };

/** A page that says what went wrong. `message` is a sentence that names the cause. */
export function errorPage(c: Context<AppEnv>, status: ContentfulStatusCode, message: string): Response {
  const title = TITLES[status] ?? "Wrong turn";
  return renderPage(
    c,
    { title, description: message, status },
    <section class="trouble">
      <h1>{title}</h1>
      <p>{message}</p>
      <a class="button primary" href="/">Back to the menu</a>
    </section>,
  );
}

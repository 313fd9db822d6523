import type { Context } from "hono";
import type { AppEnv } from "../lib/server/env.ts";
import { renderPage } from "./_app.tsx";

export default function playPage(c: Context<AppEnv>): Response {
  return renderPage(
    c,
    { title: "Play", description: "Eat every dot and dodge the ghosts.", bare: true },
    <main>
      <h1>Play</h1>
    </main>,
  );
}

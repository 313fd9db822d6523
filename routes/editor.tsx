import type { Context } from "hono";
import type { AppEnv } from "../lib/server/env.ts";
import { renderPage } from "./_app.tsx";

export default function editorPage(c: Context<AppEnv>): Response {
  return renderPage(
    c,
    { title: "Maze editor", description: "Draw a maze, test it and share it." },
    <h1>Maze editor</h1>,
  );
}

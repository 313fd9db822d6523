import type { Difficulty } from "../mod.ts";

export const DIFFICULTY_NOTES: Record<Difficulty, string> = {
  easy: "Slow, aimless ghosts",
  arcade: "The 1980 rules",
  hunter: "They know the way",
};

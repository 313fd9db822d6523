// The records from which everything else in the store can be rebuilt. Changing one means a new STORE_FORMAT.
import type { Difficulty } from "../../mod.ts";
import type { ReportKind } from "../../protocol/api.ts";

export const STORE_FORMAT = 1;

export interface Meta {
  format: number;
  /** Signs tickets. */
  secret: string;
  /** True from the start of an import to its end, so that half a store is never served. */
  importing: boolean;
}

/** Two people who share a browser are two players. */
export interface Player {
  /** The key of the browser, derived from its cookie. */
  owner: string;
  name: string;
}

/** Every change to a player's runs checks and rewrites this record, which puts those changes in one order. */
export interface PlayerState {
  hidden: boolean;
}

export interface Run extends Player {
  id: string;
  course: string;
  difficulty: Difficulty;
  seed: number;
  rules: number;
  score: number;
  ticks: number;
  board: number;
  won: boolean;
  at: number;
  /** What a moderator hid, so that restoring a player leaves the runs that were hidden one by one. */
  hidden: "run" | "player" | null;
}

export interface SharedLevel {
  id: string;
  owner: string;
  name: string;
  author: string;
  text: string;
  at: number;
  withdrawn: boolean;
  hidden: boolean;
  /** Counted from the runs that are not hidden. */
  plays: number;
  clears: number;
}

export interface Report {
  kind: ReportKind;
  id: string;
  /** The key of the reporting browser, so that each counts once. */
  reporter: string;
  reason: string;
  at: number;
}

/** A piece of work in the editor, and the shelf on which the browser keeps the latest few. */
import { MAX_SIDE } from "../maze/maze.ts";
import type { Drawing } from "./drawing.ts";

export const SHELF_SIZE = 12;

export interface Draft {
  /** Stays the same through every edit, unless another tab has changed the draft too. */
  id: number;
  drawing: Drawing;
  /** What was typed or pasted, until the grid changes. Text that cannot be read stays until it is mended or discarded. */
  typed: string | null;
  /** False for a starting point that holds nothing of the player's yet. */
  edited: boolean;
}

/** Puts a draft first. Untouched starting points make way, so that trying many of them pushes no real work off. */
export function shelve(shelf: Draft[], draft: Draft): Draft[] {
  return [draft, ...shelf.filter(({ id, edited }) => edited && id !== draft.id)].slice(0, SHELF_SIZE);
}

function isDraft(value: Partial<Draft> | null): value is Draft {
  const { name, author, colour, rows } = value?.drawing ?? {};
  const isRow = (row: unknown): boolean =>
    typeof row === "string" && /^[#.o PFG=^+-]+$/.test(row) && row.length === rows![0].length && row.length <= MAX_SIDE;
  return [name, author, colour, value?.typed ?? ""].every((text) => typeof text === "string") &&
    Array.isArray(rows) && rows.length > 0 && rows.length <= MAX_SIDE && rows.every(isRow) &&
    typeof value!.id === "number" && value!.typed !== undefined;
}

/** The sound drafts in whatever storage held. */
export function readShelf(stored: unknown): Draft[] {
  return Array.isArray(stored) ? stored.filter(isDraft) : [];
}

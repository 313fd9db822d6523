import type { PublishedLevel } from "../protocol/api.ts";
import { formatCount } from "./format.ts";
import { levelTitle } from "./titles.ts";

export type LevelCard = {
  id: string;
  href: string;
  title: string;
  author?: string;
  /** The id of the player who made it. */
  player?: string | null;
  /** Its place in the campaign. */
  number?: number;
  note: string;
};

export function publishedCard({ id, name, author, player, plays, clears, listed }: PublishedLevel): LevelCard {
  const record = plays
    ? `${formatCount(plays, "play")} · ${clears ? formatCount(clears, "clear") : "unbeaten"}`
    : "New";
  return { id, href: `/levels/${id}`, title: levelTitle(name), author, player, note: listed ? record : "Withdrawn" };
}

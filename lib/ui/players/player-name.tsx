import type { JSX } from "preact";
import { playerLink } from "../links.ts";
import { UNTRANSLATED } from "../live-text.tsx";

type Props = { player: string; name: string; tag?: string; mine?: boolean };

/** Leads to the player's page. <bdi> keeps a right-to-left name from reordering the text around it. */
export function PlayerName({ player, name, tag, mine }: Props): JSX.Element {
  return (
    <span class="player">
      <a href={playerLink(player)}>
        <bdi {...UNTRANSLATED}>{name}</bdi>
      </a>{" "}
      {tag && <span class="tag">#{tag}</span>} {mine && <span class="badge">You</span>}
    </span>
  );
}

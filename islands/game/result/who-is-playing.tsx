import type { JSX } from "preact";
import { choosePlayer, currentPlayer, heldPlayers, isSameName } from "../../../lib/browser/players/held.ts";
import type { PlayerSummary } from "../../../lib/protocol/players.ts";

/** Says whose score it will be under the name in the box, and offers the browser's other players. */
export function WhoIsPlaying({ name, onSwitch }: { name: string; onSwitch(): void }): JSX.Element | null {
  const players = heldPlayers.value;
  if (players.length === 0) return null;
  const playing = [currentPlayer.value, ...players].find((player) => player && isSameName(player.name, name));
  function switchTo(player: PlayerSummary, event: Event): void {
    // The button is about to go.
    (event.target as Element).closest("form")!.querySelector<HTMLElement>("[type=submit]")!.focus();
    choosePlayer(player);
    onSwitch();
  }
  return (
    <div class="who">
      <p key={playing?.id} class="note">
        {playing
          ? (
            <>
              Playing as <bdi>{playing.name}</bdi> #{playing.tag}
            </>
          )
          : "Another name makes a new player."}
      </p>
      {players.filter((player) => player !== playing).map((player) => (
        <button
          key={player.id}
          type="button"
          class="button"
          onClick={(event) => switchTo(player, event)}
        >
          I am <bdi>{player.name}</bdi>
          {players.some((other) => other !== player && isSameName(other.name, player.name)) && ` #${player.tag}`}
        </button>
      ))}
    </div>
  );
}

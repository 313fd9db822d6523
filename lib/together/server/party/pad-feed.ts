// Pads do not play the match, so the server tells them the little that they show.
import { matchOf } from "../../../engine/rules/modes/state.ts";
import type { Game } from "../../../mod.ts";
import { standingsOf } from "../../match/standings.ts";
import type { PadsMessage } from "../../party-protocol.ts";

const FEATS = ["pellets", "ghostsEaten", "fruit", "rescues", "rivalsEaten"] as const;
/** Scores wait for this long. It is also how a pad knows that its line is alive. */
const REPEAT_MS = 400;
/** A pad that sits out shows nothing of the match, and is told only so that it knows its line is alive. */
const RESTING_REPEAT_MS = 1200;

function padsMessageOf(game: Game): PadsMessage {
  const match = matchOf(game);
  const seats = standingsOf(game).seats.map(({ status, score }, seat) => {
    const feats = FEATS.reduce((sum, figure) => sum + match[figure][seat], 0);
    return { status, score, feats };
  });
  return { type: "pads", phase: game.phase, seats };
}

export class PadFeed {
  private lastNews = "";
  private sentAt = -Infinity;
  private sentToAllAt = -Infinity;

  /** The message for the seated pads, if one is due. Whatever makes a pad buzz goes at once. */
  take(game: Game, now: number): { text: string; isForAll: boolean } | null {
    const message = padsMessageOf(game);
    const news = [message.phase, message.seats.map(({ status, feats }) => [status, feats])].join();
    if (news === this.lastNews && now - this.sentAt < REPEAT_MS) return null;
    this.lastNews = news;
    this.sentAt = now;
    const isForAll = now - this.sentToAllAt >= RESTING_REPEAT_MS;
    if (isForAll) this.sentToAllAt = now;
    return { text: JSON.stringify(message), isForAll };
  }
}

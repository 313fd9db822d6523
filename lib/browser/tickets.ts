/** Tickets, taken ahead of time so that a game starts at once. */
import type { TicketAnswer, TicketRequest } from "../protocol/api.ts";
import { RULES } from "../rules/game.ts";
import { type ApiError, request } from "./api.ts";
import { load, save } from "./storage.ts";

const PATIENCE_MS = 2000;
/** A ticket lasts for days, and an unfinished run should have most of them. */
const FRESH_MS = 60 * 60 * 1000;
const RELOAD_GAP_MS = 60_000;

/** A ticket, or the reason that there is none. */
export type Ticket = TicketAnswer | string;

export interface TicketOffice {
  /** Asks for the next game's ticket. */
  order(): Promise<Ticket>;
  /** Hands over the ordered ticket, or a new one, within two seconds. */
  take(): Promise<Ticket>;
}

/** A server with other rules has a newer game to load. One try is enough: a reload that did not help would loop. */
function update(): Promise<Ticket> | Ticket {
  if (Date.now() - load("updatedAt", 0) < RELOAD_GAP_MS || !save("updatedAt", Date.now())) {
    return "This copy of the game is out of date.";
  }
  location.reload();
  return new Promise(() => {});
}

export function openTicketOffice(wanted: TicketRequest): TicketOffice {
  let next: Promise<Ticket> | null = null, orderedAt = 0;
  const order = (): Promise<Ticket> => {
    orderedAt = Date.now();
    const ordered = request<TicketAnswer>("POST", "/api/runs", wanted).catch(({ message }: ApiError) => {
      if (next === ordered) next = null;
      return message;
    });
    return next = ordered;
  };
  return {
    order,
    async take() {
      const ordered = next && Date.now() - orderedAt < FRESH_MS ? next : order();
      next = null;
      const late = new Promise<Ticket>((resolve) =>
        setTimeout(resolve, PATIENCE_MS, "The server did not answer in time.")
      );
      const ticket = await Promise.race([ordered, late]);
      return typeof ticket === "string" || ticket.rules === RULES ? ticket : update();
    },
  };
}

// A try at an event is a ticket, and is spent in the commit that lets the ticket be given.
import type { TicketRequest } from "../../protocol/api.ts";
import { EVENT_GRACE_MS } from "../../protocol/clubs.ts";
import { ticksToMs } from "../../rules/game.ts";
import { digest, ID_LENGTH } from "../digest.ts";
import { Refusal } from "../refusal.ts";
import type { Ticket } from "../runs/tickets.ts";
import { enterEvent, noSuchClub } from "../store/clubs.ts";
import { keys } from "../store/keys.ts";
import type { ClubEvent, Tries } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { stageTries } from "../store/write-clubs.ts";
import { actAsPlayer } from "../store/write-players.ts";

/** Enough for a player whose answers have been lost in several tabs or on several devices. */
export const REMEMBERED_TRIES = 8;

function checkOpen(event: ClubEvent, { course, difficulty, rules, issuedAt }: Ticket): void {
  const played = event.courses.find((listed) => listed.course === course);
  if (!played) throw new Refusal("bad_course", "That course is not one of the event's.");
  if (played.difficulty !== difficulty) {
    throw new Refusal("bad_request", `"difficulty" must be ${played.difficulty} on this course of the event.`);
  }
  if (issuedAt < event.from) throw new Refusal("event_closed", "The event has not begun.");
  if (issuedAt >= event.to) throw new Refusal("event_closed", "The event has ended.");
  if (played.rules !== rules) throw new Refusal("event_closed", "The course's rules have changed since it was chosen.");
}

/** Makes an ordinary ticket into a try. A request with the `key` of a recent one gets that game again, at no cost. */
export async function spendTry(store: Store, ticket: Ticket, request: TicketRequest, secret: string): Promise<Ticket> {
  const { browser, course } = ticket, { event: eventId = "", player: playerId, key = ticket.id } = request;
  await enterEvent(store, eventId, browser);
  if (request.bot) throw new Refusal("bad_request", "Events are for people, so a bot cannot take a try.");
  if (!playerId) throw new Refusal("bad_request", `"player" is missing. A try at an event is a member's.`);
  return actAsPlayer(store, playerId, browser, async (operation, { id: player }) => {
    const whose = { event: eventId, player, course };
    const [{ entry, event, mine }, stored] = await Promise.all([
      enterEvent(store, eventId, browser),
      store.get<Tries>(keys.tries(whose)),
    ]);
    if (!mine.some(({ id }) => id === player)) throw noSuchClub();
    checkOpen(event.value, ticket);

    const source = [secret, browser, eventId, player, course, key].join(" ");
    const id = digest("try", source, ID_LENGTH), seed = parseInt(digest("seed", source, 8), 16);
    const { spent, recent } = stored.value ?? { spent: 0, recent: [] as string[] };
    if (!recent.includes(id)) {
      if (spent >= (event.value.tries ?? Infinity)) {
        throw new Refusal("no_tries", "You have no tries left on this course.");
      }
      // The player's record, which this commit rewrites, stands guard for their tries.
      operation.check(entry, event);
      stageTries(operation, { ...whose, spent: spent + 1, recent: [...recent, id].slice(-REMEMBERED_TRIES) });
    }
    return { ...ticket, id, seed, event: { id: eventId, player } };
  });
}

/** A game that began just before the end has time to be played out, and a little more to be sent. */
export function arrivesInTime(event: ClubEvent, ticks: number, now: number): boolean {
  return now <= event.to + ticksToMs(ticks) + EVENT_GRACE_MS;
}

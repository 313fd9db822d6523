// What runs tell and ask the features above them. A try is a run that is played for a club's event.
import { Hook } from "../../plumbing/store/feature.ts";
import type { Operation } from "../../plumbing/store/operation.ts";
import type { TicketRequest } from "../protocol.ts";
import type { Run } from "./records.ts";
import type { Ticket } from "./tickets.ts";

/** Asks for an ordinary ticket to be made into a try. It may refuse. */
export const ticketForTry = new Hook<[ticket: Ticket, request: TicketRequest, secret: string], Ticket>();

/** Asks, while a try's commit is being staged, whether it counts for its event. `spender` took its ticket. */
export const countsForEvent = new Hook<[operation: Operation, spender: string, run: Run], boolean>();

/** Told while a commit is being staged that changes an event's leaderboards. */
export const onEventRowsChange = new Hook<[operation: Operation, event: string]>();

/** Told when a run that was just played has been stored. One that is sent in parts is told of once. */
export const afterRunStored = new Hook<[run: Run]>();

/** Told before a player removes a run of their own. */
export const beforeRunRemoval = new Hook<[run: Run]>();

/** Told when a moderator has hidden or restored a player, before their runs follow. */
export const beforeHideOrRestore = new Hook<[player: string]>();

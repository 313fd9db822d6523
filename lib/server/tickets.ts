// A ticket is the server's signed word on how a run began. It is stored nowhere.
import { Buffer } from "node:buffer";
import { createHmac, timingSafeEqual } from "node:crypto";
import type { Difficulty } from "../mod.ts";
import { Refusal } from "./refusal.ts";

export interface Ticket {
  /** The id that the run will have, which is what limits a ticket to one run. */
  id: string;
  /** The key of the browser that took it. */
  owner: string;
  course: string;
  difficulty: Difficulty;
  seed: number;
  rules: number;
  issuedAt: number;
}

function seal(body: string, secret: string): string {
  return `${body}.${createHmac("sha256", secret).update(body).digest("base64url")}`;
}

export function signTicket(ticket: Ticket, secret: string): string {
  return seal(Buffer.from(JSON.stringify(ticket)).toString("base64url"), secret);
}

export function readTicket(text: string, secret: string): Ticket {
  const [body] = text.split(".", 1);
  const [given, expected] = [Buffer.from(text), Buffer.from(seal(body, secret))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new Refusal("bad_ticket", "The ticket was not issued by this server, or has been altered.");
  }
  return JSON.parse(Buffer.from(body, "base64url").toString());
}

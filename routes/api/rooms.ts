import type { Context } from "hono";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseRoomRequest, readJson } from "../../lib/server/http/requests.ts";
import { findRoomCourse, requireRooms } from "../../lib/server/rooms/look-up.ts";

export async function postRoom(c: Context<AppEnv>): Promise<Response> {
  const { limits: { openRooms, storedBytes }, address } = c.var, rooms = requireRooms(c.var);
  const request = parseRoomRequest(readJson(c));
  const course = await findRoomCourse(c.var, request.course);
  const release = openRooms.hold(address);
  function payForStorage(bytes: number): boolean {
    const canPay = storedBytes.left(address) >= bytes;
    if (canPay) storedBytes.spend(address, bytes);
    return canPay;
  }
  try {
    return c.json({ code: await rooms.create(request.mode, course, { payForStorage, release }) }, 201);
  } catch (error) {
    release();
    throw error;
  }
}

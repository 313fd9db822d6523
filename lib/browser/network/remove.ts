import { type ApiError, request } from "./api.ts";

/** A removal whose answer was lost is not found the second time. */
export async function removeFromServer(path: string): Promise<void> {
  await request("DELETE", path).catch((error: ApiError) => {
    if (error.code !== "not_found") throw error;
  });
}

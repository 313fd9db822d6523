import type { ErrorAnswer, ErrorCode } from "../protocol/api.ts";

/** Long enough to verify the longest run; a request that hangs beyond it counts as a network failure. */
const TIMEOUT_MS = 90_000;

/** A refusal, or with status 0 a failure to reach the server. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: ErrorCode,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

/** Sends JSON and returns the JSON answer. Throws an `ApiError`. */
export async function request<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
  let response: Response | undefined, answer;
  try {
    response = await fetch(path, {
      method,
      headers: method === "GET" ? {} : { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    // A success that is not JSON came from something in the way, such as a hotel's sign-in page.
    if (!response || response.ok) throw new ApiError("The server cannot be reached.", 0);
  }
  if (response.ok) return answer;
  const { error } = (answer ?? {}) as Partial<ErrorAnswer>;
  const message = error?.message ?? `The server answered with status ${response.status}.`;
  throw new ApiError(message, response.status, error?.code, Number(response.headers.get("retry-after")) || 0);
}

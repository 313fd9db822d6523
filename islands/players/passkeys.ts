/** Passkeys. The library is fetched when one is made or used. */
import type {
  PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  PublicKeyCredentialRequestOptionsJSON as RequestOptions,
} from "@simplewebauthn/browser";
import { request } from "../../lib/browser/network/api.ts";
import type { SignInAnswer } from "../../lib/protocol/players.ts";

/** They need HTTPS or localhost, and a host with a name. */
export function canUsePasskeys(): boolean {
  return "PublicKeyCredential" in globalThis && !/^[\d.]+$|^\[/.test(location.hostname);
}

function loadLibrary(): Promise<typeof import("@simplewebauthn/browser")> {
  return import("@simplewebauthn/browser").catch(() => Promise.reject(new Error("The server cannot be reached.")));
}

function explain(error: Error): never {
  if (error.name === "InvalidStateError") throw new Error("This device has a passkey for this player already.");
  throw error.name === "NotAllowedError" ? new Error("The passkey was cancelled, or none was found.") : error;
}

export async function addPasskey(player: string): Promise<void> {
  const path = `/api/players/${player}/passkeys`;
  const [library, optionsJSON] = await Promise.all([
    loadLibrary(),
    request<CreationOptions>("POST", `${path}/options`, {}),
  ]);
  await request("POST", path, await library.startRegistration({ optionsJSON }).catch(explain));
}

export async function proveByPasskey(visitor: boolean): Promise<SignInAnswer> {
  const [library, optionsJSON] = await Promise.all([
    loadLibrary(),
    request<RequestOptions>("POST", "/api/passkeys/options", {}),
  ]);
  const credential = await library.startAuthentication({ optionsJSON }).catch(explain);
  return request("POST", `/api/passkeys/sign-in?visitor=${visitor}`, credential);
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LiveText } from "./live-text.tsx";

type Outcome = "ready" | "copied" | "shown";

/**
 * Hands a link on: to the share sheet on a touch screen, or else to the clipboard. Plain HTTP has neither, so there
 * the button gives way to the link itself, selected. `path` is an address on this site.
 */
export function ShareButton(
  { path, title, label = "Share" }: { path: string; title?: string; label?: string },
): JSX.Element {
  const [last, setLast] = useState<{ path: string; outcome: Outcome }>();
  const outcome = last?.path === path ? last.outcome : "ready";
  const url = (): string => new URL(path, location.href).href;

  async function share(): Promise<void> {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) {
        return await navigator.share({ title, url: url() });
      }
      await navigator.clipboard.writeText(url());
      setLast({ path, outcome: "copied" });
    } catch (error) {
      // Closing the share sheet is not a failure.
      if ((error as Error).name !== "AbortError") setLast({ path, outcome: "shown" });
    }
  }

  return outcome === "shown"
    ? <input readOnly aria-label="Link to copy" value={url()} ref={selectAll} />
    : (
      <button type="button" class="button" aria-live="polite" onClick={share}>
        <LiveText text={outcome === "copied" ? "Link copied" : label} />
      </button>
    );
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

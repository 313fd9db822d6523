import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { type MessageKey, t } from "../../lib/plumbing/messages/mod.ts";

/** A dialog whose code is fetched on demand, or null while it is shut, and the function that fetches and opens it. */
export function useLateDialog(
  fetchDialog: () => Promise<{ default: ComponentType<{ onClose(): void }> }>,
  failure: MessageKey,
): [JSX.Element | null, () => void] {
  const [dialog, setDialog] = useState<JSX.Element | null>(null);
  function open(): void {
    fetchDialog().then((late) => setDialog(<late.default onClose={() => setDialog(null)} />), () => alert(t(failure)));
  }
  return [dialog, open];
}

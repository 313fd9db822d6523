import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** The settings dialog, or null while it is shut, and the function that fetches and opens it. */
export function useSettingsDialog(): [JSX.Element | null, () => Promise<void>] {
  const [dialog, setDialog] = useState<JSX.Element | null>(null);
  return [dialog, () =>
    import("./settings-dialog.tsx").then(
      ({ SettingsDialog }) => setDialog(<SettingsDialog onClose={() => setDialog(null)} />),
      () => alert("The settings could not be fetched. Check the connection and reload the page."),
    )];
}

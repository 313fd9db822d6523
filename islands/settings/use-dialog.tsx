import { withStyles } from "../../lib/plumbing/browser/late-styles.ts";
import { useLateDialog } from "../plumbing/use-late-dialog.tsx";

export function useSettingsDialog(): ReturnType<typeof useLateDialog> {
  return useLateDialog(() => withStyles(import("./settings-dialog.tsx")), "settings:notFetched");
}

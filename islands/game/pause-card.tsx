import type { JSX } from "preact";
import { Card } from "../screen/card.tsx";
import type { Session } from "./session.ts";

export function PauseCard({ session, onSettings }: { session: Session; onSettings(): void }): JSX.Element {
  const Options = session.variant.value?.Options;
  return (
    <Card title="Paused">
      {Options && <Options />}
      <div class="choices">
        <button type="button" class="button primary" data-focus onClick={() => session.resume()}>Resume</button>
        <button type="button" class="button" onClick={() => session.leave("restarting")}>Restart</button>
        <button type="button" class="button" onClick={() => session.leave("quitting")}>Quit</button>
        <button type="button" class="button" onClick={onSettings}>Settings</button>
      </div>
    </Card>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A panel over the maze. It gives the focus to its `data-focus` control, again whenever `stage` changes. */
export function Card(
  { title, stage, children }: { title: string; stage?: string; children: ComponentChildren },
): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current!.querySelector<HTMLElement>("[data-focus]")?.focus(), [stage]);
  return (
    <section class="card" role="dialog" aria-label={title} ref={card}>
      <h2 key={title}>{title}</h2>
      {children}
    </section>
  );
}

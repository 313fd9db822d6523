/** Keeps the grid's canvas the size of its frame, and up to date. */
import { effect } from "@preact/signals";
import { theme } from "../../lib/browser/themes/mod.ts";
import { createPainter } from "./painter.ts";
import type { Workbench } from "./workbench.ts";

function watchPane({ pane }: Workbench, room: Element, signal: AbortSignal): void {
  const measure = (): void => {
    pane.value = { width: room.clientWidth, height: room.clientHeight, ratio: devicePixelRatio };
  };
  const observer = new ResizeObserver(measure);
  observer.observe(room);
  signal.addEventListener("abort", () => observer.disconnect());
  // Moving to a denser screen changes the ratio and nothing else.
  const watchRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      measure();
      watchRatio();
    }, { signal, once: true });
  watchRatio();
}

export function keepPainted(bench: Workbench, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { desk, view } = bench, pen = canvas.getContext("2d", { alpha: false })!, paintMaze = createPainter(pen);
  watchPane(bench, canvas.parentElement!, signal);
  const stop = effect(() => {
    const { pane } = view.value;
    if (pane.width === 0) return;
    paintMaze(theme.value, view.value, {
      rows: desk.rows.value,
      colour: desk.draft.value.drawing.colour,
      survey: desk.survey.value,
      faults: desk.verdict.value.faults,
    });
    canvas.style.width = `${canvas.width / pane.ratio}px`;
    canvas.style.height = `${canvas.height / pane.ratio}px`;
  });
  signal.addEventListener("abort", stop);
}

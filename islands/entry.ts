/** The one script that every page loads. It brings the page's islands to life. */
import { type ComponentType, h, hydrate } from "preact";

declare global {
  interface ImportMeta {
    /** Vite replaces the call with a table of lazy imports. */
    glob<Module>(pattern: string): Record<string, () => Promise<Module>>;
  }
}

const islands = import.meta.glob<{ default: ComponentType }>("./*.tsx");

for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
  const { island, props } = root.dataset;
  islands[`./${island}.tsx`]().then((module) => hydrate(h(module.default, JSON.parse(props!)), root));
}

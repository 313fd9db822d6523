/** Calls `refresh` every so often while the tab is in view, and when it comes back. Returns the function that stops it. */
export function pollWhileSeen(refresh: () => void, everyMs: number): () => void {
  function refreshIfSeen(): void {
    if (!document.hidden) refresh();
  }
  const timer = setInterval(refreshIfSeen, everyMs);
  document.addEventListener("visibilitychange", refreshIfSeen);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", refreshIfSeen);
  };
}

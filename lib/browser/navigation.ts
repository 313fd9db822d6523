/** Whether this page was loaded by Back or Forward. One that lay in the back/forward cache is not loaded again. */
export function cameBack(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

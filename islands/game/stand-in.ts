/** The service worker keeps one copy of /play, which stands in for every address of it when there is no server. */
import { loadRuleset } from "../../lib/rules/catalogue.ts";
import { courseTitle, pageTitle } from "../../lib/ui/titles.ts";
import { completeSetup, readQuery } from "./address.ts";
import type { CourseSetup } from "./setup.ts";

/** Does what the server would have done with the address. Throws if only the server has what it names. */
export async function setUpFromAddress(): Promise<CourseSetup> {
  const query = readQuery(new URLSearchParams(location.search)), title = courseTitle(query.course);
  await loadRuleset(query);
  document.title = pageTitle(title);
  return completeSetup({ ...query, title });
}

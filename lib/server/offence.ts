// The word list alone refuses Dickinson, Cummings and Yamashita. Turning away a person's own name is worse than
// letting a rude one through to be reported, so most words count only where they stand alone.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Words that no ordinary name or place has inside it. */
const RUDE_ANYWHERE =
  /fuck|nigg(er|a\b|as\b|az)|bitch|fag+ot|cunt|blowjob|handjob|gangbang|buttplug|chingchong|dildo|vagina|m[au]st[eu]rbat/;

/** Entries in the list that are also people's names. */
const NAMES = /^(dick|dicks|fu|fk|bich|hooker|semen|abeed|abo|tit|scat|fagin|cuming|cumming|dykes|titter|wanke)$/;

/** What may be stuck on to a rude word without making it another word. */
const BEFORE = /^(big|bull|dip|dumb|horse|jack|fat|lil|mother|my|your|suck|eat|the|mr|x+)?$/;
const AFTER =
  /^(s|es|ed|er|ers|ing|t?y|z|o|hole|holes|head|face|hat|wad|bag|shot|star|hub|uck|ucker|sucker|lover|eater|x+)?$/;

let matcher: RegExpMatcher | undefined;

/** Splits at anything but a letter or its stand-in, and where capitals mark a new word, as in BigWord. */
function wordsOf(text: string): string[] {
  const joined = text.replace(
    /(?<![\p{L}\p{N}])(?:\p{L}[ ._-]){3,}\p{L}(?!\p{L})/gu,
    (spelt) => spelt.replace(/[ ._-]/g, ""),
  );
  const words = joined.split(/[^\p{L}\p{M}\p{N}@$!*]+/u);
  return [...words, ...words.flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu})/u))]
    .map((word) => word.toLowerCase().replace(/^\d{2,}|[\d!*]+$/g, ""))
    .filter((word) => /\p{L}/u.test(word));
}

function isRudeWord(word: string): boolean {
  if (NAMES.test(word)) return false;
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) =>
    RUDE_ANYWHERE.test(word) || (BEFORE.test(word.slice(0, startIndex)) && AFTER.test(word.slice(endIndex + 1)))
  );
}

export function isOffensive(text: string): boolean {
  return wordsOf(text.normalize("NFKC")).some(isRudeWord);
}

// The terms under which a text is indexed, and what a search matches. A search finds the words that begin with its
// own, so a word's terms are its first three letters and its first six. Words are split by pattern and not by
// `Intl.Segmenter`, whose dictionaries differ from one Deno to the next: a term that cannot be worked out again cannot
// be deleted.

/** Scripts that do not part their words by spaces, or that join endings to them. */
const UNSPACED = "[[\\p{L}\\p{M}]&&[\\p{scx=Hani}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}" +
  "\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}]]";
const WORD = new RegExp(`(${UNSPACED}+)|[[\\p{L}\\p{M}\\p{N}]--${UNSPACED}]+|\\p{Extended_Pictographic}`, "gv");
const ACCENTS = /[[\p{M}&&\p{Diacritic}]\p{Default_Ignorable_Code_Point}\u0640\u0653-\u0655]/gv;
const JOINERS = /['’‐-]/g;
/** Letters whose accent Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", Ħ: "H", Æ: "AE", Œ: "OE" };

const TERM_LENGTHS = [3, 6];
/** Keeps the terms of a level and of one that it replaces within a commit, whatever their letters expand to. */
const MAX_TERMS = 300;
/** Each term is a list to read. A longer search is narrow enough by then. */
const MAX_SEARCH_TERMS = 6;

function fold(text: string): string {
  const capitals = text.normalize("NFKD").toLowerCase().toUpperCase().replace(ACCENTS, "").normalize("NFC");
  return Array.from(capitals, (letter) => PLAIN_LETTERS[letter] ?? letter).join("");
}

/** A text's words, without case or accents. A run of an unspaced script is split by `splitUnspaced`. */
function wordsOf(text: string, splitUnspaced: (letters: string[]) => string[]): string[] {
  return [...fold(text).matchAll(WORD)].flatMap(([word, unspaced]) => unspaced ? splitUnspaced([...word]) : word);
}

function pairsOf(letters: string[]): string[] {
  return letters.slice(1).map((letter, i) => letters[i] + letter);
}

/** In an unspaced script, each pair of letters is a word, and so is each letter. "Tic-Tac" is two words, and also one. */
function wordsOfText(text: string): string[] {
  const bothWays = `${text} ${text.replace(JOINERS, "")}`;
  return wordsOf(bothWays, (letters) => [...letters, ...pairsOf(letters)]);
}

function wordsOfSearch(search: string): string[] {
  return wordsOf(search, (letters) => letters.length === 1 ? letters : pairsOf(letters));
}

/** Shortest first. A word of under three letters is its own term, and so is found only as a whole. */
function termsOf(word: string): string[] {
  const letters = [...word];
  const lengths = TERM_LENGTHS.filter((length) => length <= letters.length);
  return lengths.length > 0 ? lengths.map((length) => letters.slice(0, length).join("")) : [word];
}

/** Lets a search for "spirals" find "Spiral". */
function singularOf(word: string): string {
  return word.length > 3 ? word.replace(/S$/, "") : word;
}

export function termsToIndex(text: string): string[] {
  return [...new Set(wordsOfText(text).flatMap(termsOf))].slice(0, MAX_TERMS);
}

/** Terms that every text which matches the search has. Other texts may have them too. */
export function termsToFind(search: string): string[] {
  const terms = wordsOfSearch(search).map((word) => termsOf(singularOf(word)).at(-1)!);
  return [...new Set(terms)].slice(0, MAX_SEARCH_TERMS);
}

/** Gives the test of whether a text has all that a search asks for. */
export function matcherFor(search: string): (text: string) => boolean {
  const wantedWords = wordsOfSearch(search);
  return (text) => {
    const words = wordsOfText(text);
    const isFound = (wanted: string): boolean =>
      words.includes(singularOf(wanted)) || words.some((word) => word.startsWith(wanted));
    return wantedWords.every(isFound);
  };
}

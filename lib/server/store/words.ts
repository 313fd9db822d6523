// The terms under which a text is found. They are worked out by pattern and not by `Intl.Segmenter`, whose
// dictionaries differ from one Deno to the next: a term that cannot be worked out again cannot be deleted.
//
// Two lists can both be long and share next to nothing, and finding that out would be a scan. So each pair of words is
// a term too, and a cleared level has its words a second time, marked as such.

/** Scripts that do not part their words by spaces, or that join endings to them. */
const UNSPACED = "[[\\p{L}\\p{M}]&&[\\p{scx=Hani}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}" +
  "\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}]]";
const WORD = new RegExp(`(${UNSPACED}+)|[[\\p{L}\\p{M}\\p{N}]--${UNSPACED}]+|\\p{Extended_Pictographic}`, "gv");
const ACCENTS = /[[\p{M}&&\p{Diacritic}]\p{Default_Ignorable_Code_Point}\u0640\u0653-\u0655]/gv;
/** Letters whose accent Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", Ħ: "H", Æ: "AE", Œ: "OE" };

/** These keep the terms of a level and of one that it replaces within a commit, whatever their letters expand to. */
const MAX_WORDS = 200;
const MAX_WORD_LENGTH = 32;
const MAX_TERMS = 450;
/** A pair only narrows a search down, so the beginnings of its words will do. Shorter words are too many to pair. */
const PAIRED_BEGINNING = /^.{3,6}/u;

/** Each term is a list to read. A longer search is narrow enough by then. */
const MAX_SEARCH_WORDS = 12;
const MAX_SEARCH_PAIRS = 6;

function fold(text: string): string {
  const capitals = text.normalize("NFKD").toLowerCase().toUpperCase().replace(ACCENTS, "").normalize("NFC");
  return Array.from(capitals, (letter) => PLAIN_LETTERS[letter] ?? letter).join("");
}

function pairsOf(letters: string[]): string[] {
  return letters.slice(1).map((letter, i) => letters[i] + letter);
}

function wordsOf(text: string, splitUnspaced: (letters: string[]) => string[]): string[] {
  const words = [...fold(text).matchAll(WORD)].flatMap(([word, unspaced]) =>
    unspaced ? splitUnspaced([...word]) : [...word].slice(0, MAX_WORD_LENGTH).join("")
  );
  return [...new Set(words)].slice(0, MAX_WORDS);
}

function pairsOfWords(words: string[]): string[] {
  const beginnings = [...new Set(words.flatMap((word) => word.match(PAIRED_BEGINNING) ?? []))].sort();
  return beginnings.flatMap((second, i) => beginnings.slice(0, i).map((first) => `${first} ${second}`));
}

function markCleared(word: string): string {
  return `${word}!`;
}

/** Its words have no case or accents. In an unspaced script, each letter and each pair of letters is one. */
export function termsToIndex(text: string, isCleared: boolean): string[] {
  const words = wordsOf(text, (letters) => [...letters, ...pairsOf(letters)]);
  return [...words, ...isCleared ? words.map(markCleared) : [], ...pairsOfWords(words)].slice(0, MAX_TERMS);
}

/** The terms that a level must all have to match a search. */
export function termsToFind(search: string, onlyCleared: boolean): string[] {
  const words = wordsOf(search, (letters) => letters.length === 1 ? letters : pairsOf(letters)).slice(
    0,
    MAX_SEARCH_WORDS,
  );
  return [...pairsOfWords(words).slice(0, MAX_SEARCH_PAIRS), ...onlyCleared ? words.map(markCleared) : words];
}

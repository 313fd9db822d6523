// The terms under which a text is found. They are worked out by pattern and not by `Intl.Segmenter`, whose
// dictionaries differ from one Deno to the next: a term that cannot be worked out again cannot be deleted.

/** Scripts that do not part their words by spaces, or that join endings to them. */
const UNSPACED = "[[\\p{L}\\p{M}]&&[\\p{scx=Hani}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}" +
  "\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}]]";
const WORD = new RegExp(`(${UNSPACED}+)|[[\\p{L}\\p{M}\\p{N}]--${UNSPACED}]+|\\p{Extended_Pictographic}`, "gv");
const ACCENTS = /[[\p{M}&&\p{Diacritic}]\p{Default_Ignorable_Code_Point}\u0640\u0653-\u0655]/gv;
/** Letters whose accent Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", Ħ: "H", Æ: "AE", Œ: "OE" };

/** These two keep a level's terms well within one commit, whatever its letters expand to. */
const MAX_TERMS = 200;
const MAX_TERM_LENGTH = 32;

function fold(text: string): string {
  const capitals = text.normalize("NFKD").toLowerCase().toUpperCase().replace(ACCENTS, "").normalize("NFC");
  return Array.from(capitals, (letter) => PLAIN_LETTERS[letter] ?? letter).join("");
}

function pairsOf(letters: string[]): string[] {
  return letters.slice(1).map((letter, i) => letters[i] + letter);
}

function termsOf(text: string, splitUnspaced: (letters: string[]) => string[]): string[] {
  const terms = [...fold(text).matchAll(WORD)].flatMap(([word, unspaced]) =>
    unspaced ? splitUnspaced([...word]) : [...word].slice(0, MAX_TERM_LENGTH).join("")
  );
  return [...new Set(terms)].slice(0, MAX_TERMS);
}

/** Its words without case or accents, and in an unspaced script each letter and each pair of letters. */
export function termsToIndex(text: string): string[] {
  return termsOf(text, (letters) => [...letters, ...pairsOf(letters)]);
}

/** The terms that a text must all have to match a search. */
export function termsToFind(search: string): string[] {
  return termsOf(search, (letters) => letters.length === 1 ? letters : pairsOf(letters));
}

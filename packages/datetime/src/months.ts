import { letterKey, plain, wordsOf } from "./letters.ts";
import { type Outcome, UNREADABLE } from "./refusal.ts";

/** The month that each word of a language names: 0 for a weekday or a joining word, -1 for several months. */
type Vocabulary = Map<string, number>;

const ENGLISH =
  "january february march april may june july august september october november december " +
  "monday tuesday wednesday thursday friday saturday sunday at on of the st nd rd th t hrs uhr";

let abbreviations: Map<number, number> | undefined;
let english: Vocabulary | undefined;
let languages: Vocabulary[] | undefined;

/** The month whose English abbreviation is the three letters at `at`. */
export function englishMonthAt(text: string, at: number): number | undefined {
  abbreviations ??= new Map(
    wordsOf(ENGLISH)
      .slice(0, 12)
      .map((name, index) => [letterKey(name, 0, 3), index + 1]),
  );
  return abbreviations.get(letterKey(text, at, at + 3));
}

/** Publishers cut names anywhere, so every start of three letters or more counts, unless it is a name itself. */
function vocabularyOf(names: [word: string, month: number][]): Vocabulary {
  const vocabulary: Vocabulary = new Map();
  for (const [word, month] of names) {
    for (let length = 3; length < word.length; length++) {
      const start = word.slice(0, length);
      const other = vocabulary.get(start);
      vocabulary.set(start, other && month && other !== month ? -1 : other || month);
    }
  }
  for (const [word, month] of names) vocabulary.set(word, month);
  return vocabulary;
}

/** The words that English dates hold, in lower case. */
export function englishVocabulary(): Vocabulary {
  english ??= vocabularyOf(wordsOf(ENGLISH).map((word, index) => [word, index < 12 ? index + 1 : 0]));
  return english;
}

function learn(language: string): Vocabulary {
  const names: [string, number][] = [];
  // The full style has the genitive forms and the joining words.
  for (const style of [
    { dateStyle: "full", timeStyle: "short", hourCycle: "h23" },
    { month: "short", weekday: "short" },
    { month: "long" },
  ] as const) {
    // Without "en", a runtime that lacks the language would use the host's.
    const format = new Intl.DateTimeFormat([language, "en"], { ...style, timeZone: "UTC" });
    // The twelve firsts of a year fall on all seven weekdays.
    for (let month = 1; month <= 12; month++) {
      for (const { type, value } of format.formatToParts(Date.UTC(1970, month - 1))) {
        const words = wordsOf(plain(value));
        // The name comes last (Catalan "de gener"), unless it is a number.
        const name = type === "month" && !/\d/.test(value) && words.pop();
        if (name) names.push([name, month]);
        for (const word of words) names.unshift([word, 0]);
      }
    }
  }
  return vocabularyOf(names);
}

/** The month that a date's words name, or 0 for none. `weekday` may be any words; it only helps to tell the language. */
export function monthAmong(words: string[], weekday: string[] = []): Outcome {
  const foreign = words.filter((word) => !englishVocabulary().has(word));
  const months = words.map((word) => englishVocabulary().get(word));
  if (foreign.length) {
    languages ??= "ar bg ca cs da de de-AT el es fi fr hi hr hu id it ja ko nb nl pl pt ro ru sk sv tr uk zh"
      .split(" ")
      .map(learn);
    const fitting = languages.filter((language) => foreign.every((word) => language.has(word)));
    if (!fitting.length) return UNREADABLE;
    const likely = fitting.filter((language) => weekday.every((word) => language.has(word)));
    for (const language of likely.length ? likely : fitting) {
      months.push(...foreign.map((word) => language.get(word)));
    }
  }
  const [month = 0, other] = new Set(months.filter(Boolean));
  return month < 0 || other ? ["InvalidMonth", "ambiguous month"] : month;
}

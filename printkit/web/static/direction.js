// Keeps what reads from left to right in its order on a mirrored page: 3 < 5, bits, codes and English.
//
// It uses Unicode's isolates and not markup, since those also work in a list's options and in placeholders.

const [LEFT_TO_RIGHT, AS_IT_STARTS, END] = ["\u2066", "\u2068", "\u2069"];
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/gu;
const INNERMOST = /[\u2066-\u2068][^\u2066-\u2069]*\u2069/gu;
// A colon or a comma before a space belongs to the sentence around it, and ends a run.
const SIGN = "[\\p{Script=Latin}0-9<>=≤≥≠!+×−%&♠♥♦♣★●■▲◆]";
const RUN = `${SIGN}(?:(?:[ \\u00a0]+|[-–.,:/_'’])?${SIGN})*`;
const ISOLATE_OR_RUN = new RegExp(`\\u2066[^\\u2069]*\\u2069|(${RUN})`, "gu");

export const directionOf = (language) => (language === "ar" ? "rtl" : "ltr");
export const isMirrored = () => document.dir === "rtl";

const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const ownWords = (text) => (count(text, INNERMOST) ? ownWords(text.replaceAll(INNERMOST, "")) : text);

/** Python's messages are in English, though they may quote a card or a label. */
export function readsLeftToRight(text) {
  const own = ownWords(text);
  const against = count(own, RIGHT_TO_LEFT);
  return against ? count(own, /[a-z]/g) > against : /[^\s\p{P}]/u.test(own);
}

/** For the screen alone: a file's name or a setting must not get these marks. */
export function ordered(text) {
  if (!isMirrored() || /^\w*$/.test(text)) return text;
  if (readsLeftToRight(text)) return LEFT_TO_RIGHT + text + END;
  return text.replaceAll(ISOLATE_OR_RUN, (whole, run) => (run ? LEFT_TO_RIGHT + run + END : whole));
}

/** Text within other text, which may run the other way, such as a pupil's name. */
export function apart(text) {
  if (!count(text, RIGHT_TO_LEFT)) return text && isMirrored() ? LEFT_TO_RIGHT + text + END : text;
  // The first letter outside any isolate sets the direction.
  return AS_IT_STARTS + ordered(text) + END;
}

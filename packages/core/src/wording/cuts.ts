import type { SentText } from "../loadout/loadout.ts";
import { count, quote, shorten } from "../text/words.ts";

export const isCut = (sent: SentText | undefined): sent is SentText => sent !== undefined && sent.kept < sent.length;

/** How the text after a cut begins. */
export function lostText({ text, kept }: SentText): string {
  return shorten(
    text
      .slice(kept, kept + 200)
      .replace(/^[\uDC00-\uDFFF]/, "")
      .replace(/\s+/g, " ")
      .trim(),
    60,
  );
}

export const cutText = (sent: SentText): string =>
  `${count(sent.kept)} of ${count(sent.length)} characters; the lost text begins ${quote(lostText(sent))}`;

import { faultText } from "../schemas/shape-faults.ts";
import { capitalise, plural } from "../text/words.ts";
import { LOSSES } from "../wording/drops.ts";
import { repairOf } from "../wording/shape-repair.ts";
import type { Rule } from "./rule.ts";

export const validFileShape: Rule = {
  name: "valid-file-shape",
  summary: "No wrong value makes Claude Code pass over a whole settings file, file of servers or plugin.",
  level: "error",
  preset: "recommended",
  *check({ loadout }) {
    for (const rejection of loadout.rejections) {
      if (rejection.kind !== "shape") continue;
      const { document, loses, faults } = rejection;
      const lost =
        loses === "plugin" ? loadout.servers.filter(({ plugin }) => plugin?.manifest === document).length : 0;
      for (const fault of faults) {
        const cause = fault.place.path.length > 0 ? faultText(fault) : capitalise(faultText(fault));
        yield {
          ...repairOf(fault),
          place: fault.place,
          subject: fault.missingKey,
          problem: `${cause}. Because of that one fault in this file, Claude Code ${LOSSES[loses]}${lost > 0 ? ` (${plural(lost, "server")})` : ""}.`,
        };
      }
    }
  },
};

import { jsonText } from "../terminal/inert.ts";
import { countsOf, type Formatter } from "./format.ts";

/** ESLint's JSON, without its `source`, which would copy secrets. */
export const json: Formatter = ({ results }) => {
  const files = results.map(({ filePath, messages }) => {
    const all = countsOf(messages);
    const fixable = countsOf(messages.filter(({ fix }) => fix));
    return {
      filePath,
      messages,
      errorCount: all.errors,
      warningCount: all.warnings,
      fatalErrorCount: 0,
      fixableErrorCount: fixable.errors,
      fixableWarningCount: fixable.warnings,
    };
  });
  return jsonText(files);
};

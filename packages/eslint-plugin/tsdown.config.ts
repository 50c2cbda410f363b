import { defineConfig } from "tsdown";
import { library } from "../../scripts/bundling.ts";
import { licenceNotices } from "../../scripts/licence-notices.ts";

// The parser is a development dependency and so is inlined: users must get the patched one.
export default defineConfig({
  ...library,
  entry: "src/index.ts",
  deps: { onlyBundle: false },
  plugins: [licenceNotices("LICENSES.md")],
});

// A stdio server that answers with the catalog in a file, with each {{NAME}} in it replaced from its environment.
import { readFileSync } from "node:fs";
import { serve } from "../../docs/example/servers/serve.mjs";

const text = readFileSync(process.argv[2], "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => process.env[name]);
await serve("catalog", JSON.parse(text));

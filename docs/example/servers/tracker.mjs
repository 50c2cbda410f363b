// Many small tools, as a server generated from an API has.
import { serve, tool } from "./serve.mjs";

const tools = ["issue", "project", "milestone", "label"].flatMap((thing) => {
  const id = `The ${thing}'s key, such as OPS-142.`;
  const fields = {
    title: "One line of at most 120 characters.",
    body: "Markdown. Mention a person as @name.",
    owner: "The user name of the person responsible.",
    due: "A date, as YYYY-MM-DD.",
  };
  return [
    tool(`search_${thing}s`, `Finds ${thing}s, newest first, 50 to a page.`, {
      query: "Words to look for.",
      cursor: "From the page before.",
    }),
    tool(`create_${thing}`, `Creates one ${thing} and returns its key.`, fields),
    tool(`update_${thing}`, `Changes the given fields of one ${thing} and leaves the rest.`, { id, ...fields }),
  ];
});

await serve("tracker", { instructions: "Search these tools to read or change issues, projects and plans.", tools });

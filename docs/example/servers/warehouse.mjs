// One description that lists every table, with the warning that matters most at its end.
import { serve, tool } from "./serve.mjs";

const tables = ["orders", "refunds", "customers", "shipments", "invoices", "stock"].flatMap((subject) =>
  ["day", "week", "month", "year"].map(
    (period) =>
      `- ${subject}_by_${period}: one row for each ${period} and region, with the count and the value in euros.`,
  ),
);

await serve("warehouse", {
  instructions: "Search these tools to answer questions about sales figures.",
  tools: [
    tool(
      "query",
      [
        "Runs one read-only SQL query on these tables:",
        ...tables,
        "Always filter by date: a full scan is billed.",
      ].join("\n"),
      {
        sql: "One SELECT statement.",
      },
    ),
    tool("describe_table", "Lists a table's columns and their types.", { table: "The table's name." }),
  ],
});

import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

if (process.env.API_TOKEN !== "the-right-token") {
  console.error(`Refusing the token ${process.env.API_TOKEN}`);
  process.exit(1);
}
const server = new McpServer({ name: "notes", version: "1" });
server.registerTool("list_notes", { description: "Lists the notes" }, () => ({ content: [] }));
await server.connect(new StdioServerTransport());

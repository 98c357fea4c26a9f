/** The files in pi's agent folder that can hold keys. */
export const CREDENTIAL_FILES = ["auth.json", "models.json", "mcp.json", "mcp-auth.json"];

// pi's own CLI, for a machine whose only Node is Electron.
import { pathToFileURL } from "node:url";
import { piFile } from "../processes/pi-files.ts";
import { rerunAsPi } from "./extension-ui/rerun-as-pi.ts";

rerunAsPi();
await import(pathToFileURL(piFile("bundle/cli.js")).href);

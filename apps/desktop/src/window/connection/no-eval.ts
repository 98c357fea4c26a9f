import { config } from "zod";

// Before any schema is made. zod otherwise probes for `eval`, which the content security policy reports.
config({ jitless: true });

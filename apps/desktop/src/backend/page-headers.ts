import { hash } from "node:crypto";
import { HTML_EXPORT_STYLE } from "@pi-workbench/session-store/export";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  // The preview of an HTML export is a frame, which inherits this policy.
  `style-src 'self' 'sha256-${hash("sha256", HTML_EXPORT_STYLE, "base64")}'`,
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const PAGE_HEADERS = {
  "Content-Security-Policy": POLICY.join("; "),
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

export interface Refusal {
  status: 401 | 403;
  reason: string;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const matches = (given: string | null | undefined, secret: string): boolean =>
  timingSafeEqual(digest(given ?? ""), digest(secret));

const NO_TOKEN: Refusal = { status: 401, reason: "Open the link that pi-workbench printed. It has this run's token." };

export const queryOf = (request: IncomingMessage): URLSearchParams => new URLSearchParams(request.url?.split("?")[1]);

/** Who may load the page, and who may talk to the host. */
export class Access {
  readonly token = randomBytes(24).toString("base64url");
  /** Browsers send a cookie to every port of a host, so this one opens the static files and nothing more. */
  readonly pageCookie: string;
  readonly #hosts: string[];

  constructor(port: number) {
    this.#hosts = [`127.0.0.1:${port}`, `localhost:${port}`];
    this.pageCookie = `pi-workbench-${port}=${randomBytes(16).toString("hex")}`;
  }

  refusePage(request: IncomingMessage): Refusal | undefined {
    const hasCookie = request.headers.cookie?.split("; ").some((cookie) => matches(cookie, this.pageCookie));
    return this.#refuseStranger(request) ?? (hasCookie || this.#hasToken(request) ? undefined : NO_TOKEN);
  }

  refuseSocket(request: IncomingMessage): Refusal | undefined {
    return this.#refuseStranger(request) ?? (this.#hasToken(request) ? undefined : NO_TOKEN);
  }

  #hasToken(request: IncomingMessage): boolean {
    return matches(queryOf(request).get("token"), this.token);
  }

  /** Host catches DNS rebinding; Origin catches another site's page. Programs send no Origin. */
  #refuseStranger({ headers: { host = "", origin } }: IncomingMessage): Refusal | undefined {
    if (!this.#hosts.includes(host)) return { status: 403, reason: `This server answers only as ${this.#hosts[0]}.` };
    if (origin !== undefined && origin !== `http://${host}`)
      return { status: 403, reason: "Requests from other sites are refused." };
    return undefined;
  }
}

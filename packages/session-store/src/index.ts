export * from "./entries/index.ts";
export { SessionError, type SessionErrorCode } from "./errors.ts";
export { expandHome, type LocationOptions, SessionLocations } from "./listing/locations.ts";
export { openSessionStore, type SessionStore, type StoreOptions } from "./listing/store.ts";
export { openSession, type Page, type PageOptions, type Session, type WalkOptions } from "./reading/session.ts";

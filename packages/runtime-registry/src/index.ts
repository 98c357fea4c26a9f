export { type Claim, claimSession } from "./claim.ts";

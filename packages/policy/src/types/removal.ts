/** Why a command's `rm` needs a second look. */
export interface Removal {
  /** Files that the agent is not known to have made. */
  foreign: string[];
  /** Operands, as written, that are only known once it runs. */
  unresolved: string[];
}

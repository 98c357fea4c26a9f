// Two machines can have the same ids and paths, so a session on another goes by `@<machine>/<id or path>`.

/** The id of this machine. */
export const HERE = "";

const ON_ANOTHER = /^@([a-z\d]{1,32})\//;

export const machineOf = (session: string): string => ON_ANOTHER.exec(session)?.[1] ?? HERE;
export const nameOnItsMachine = (session: string): string => session.replace(ON_ANOTHER, "");
export const onMachine = (machine: string, name: string): string => (machine === HERE ? name : `@${machine}/${name}`);

export const summary = (cwd, index) => ({
  id: `s${index}`,
  path: `${index}.jsonl`,
  cwd,
  name: null,
  firstMessage: `Task ${index}`,
  messageCount: 2,
  modified: new Date(Date.now() - index * 7e6).toISOString(),
  parentSession: null,
});

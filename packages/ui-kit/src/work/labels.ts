export const workLabels = {
  processes: "Processes",
  processState: {
    running: "Running",
    exited: "Finished",
    failed: "Failed",
    killed: "Stopped",
    timed_out: "Timed out",
  },
  exitCode: (code: number): string => `exit ${code}`,
  stopNamed: (name: string): string => `Stop ${name}`,
  logOf: (name: string): string => `Log of ${name}`,
  stream: "Stream",
  stdout: "Output",
  stderr: "Errors",
  earlierOutput: "Show earlier output",

  tasks: "Tasks",
  tasksDone: (done: number, all: number): string => `${done} of ${all} done`,
  clearTasks: "Clear the tasks",
  taskState: { pending: "To do", in_progress: "In progress", blocked: "Blocked", done: "Done", dropped: "Dropped" },

  goal: "Goal",
  goalState: { active: "Working", paused: "Paused", blocked: "Blocked", done: "Done", exhausted: "Out of budget" },
  goalTurns: (used: number, most: number): string => `turn ${used} of ${most}`,
  pauseGoal: "Pause the goal",
  resumeGoal: "Resume the goal",
  clearGoal: "Clear the goal",

  scheduled: "Scheduled prompts",
  nextAt: (time: string): string => `next ${time}`,

  questions: "Questions from the agent",
  questionOf: (at: number, all: number): string => `${at} of ${all}`,
  ownAnswer: "Your own answer",
  back: "Back",
  next: "Next",
  review: "Review",
  reviewAnswers: "Review your answers",
  changeAnswer: (question: string): string => `Change the answer to: ${question}`,
  sendAnswers: "Send answers",
  decline: "Decline",
  handoff: "Over to you",
  handoffNote: "A note for the agent (optional)",
  handoffDone: "I've done it",
  handoffFailed: "I can't",
  useSuggestion: (text: string): string => `Use the suggestion: ${text}`,

  removal: {
    foreign: "This removes files that the agent did not create",
    unresolved: "What this removes is only known once it runs",
  },

  notes: "Notes",
  noteText: "Note",
  save: "Save",
  editNote: "Edit the note",
  forgetNote: "Forget the note",
  noteAuthor: { agent: "by the agent", user: "by you" },
};

export type WorkLabels = typeof workLabels;

// What several sections are made of.
import { type Diagnostic, type Job, type Loaded, messageOf } from "@pi-workbench/agent-host/protocol";
import { Banner, Button, type ButtonProps, Dialog, ErrorBoundary, StatusMark, useAction } from "@pi-workbench/ui-kit";
import { JobProgress } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { client } from "../connection/host.ts";
import { askToConfirm, attempt } from "../shell/overlays.tsx";
import { useTopic } from "./use-topic.ts";
import { words } from "./words.ts";

export interface PanelProps<T> {
  state: Loaded<T> | undefined;
  children(ready: T): ReactNode;
}

function Ready<T>({ state, children }: PanelProps<T>): ReactNode {
  if (!state || state.status === "loading") return <StatusMark status="running" />;
  return state.status === "failed" ? <Banner level="error">{state.message}</Banner> : children(state);
}

/** Loads and fails by itself, so that the rest of its section stays. */
export function Panel<T>(props: PanelProps<T>): ReactElement {
  return (
    <ErrorBoundary fallback={(error) => <Banner level="error">{messageOf(error)}</Banner>}>
      <Ready {...props} />
    </ErrorBoundary>
  );
}

export function Problems({ of }: { of: (string | Diagnostic | undefined)[] }): ReactNode {
  return of.map((problem) => {
    const { level, message } = typeof problem === "object" ? problem : { level: "error" as const, message: problem };
    return (
      message && (
        <Banner key={message} level={level}>
          {message}
        </Banner>
      )
    );
  });
}

/** Spins while its work is pending. A failure becomes a toast. */
export function WorkButton({ work, children, ...props }: ButtonProps & { work(): unknown }): ReactElement {
  const { busy, run } = useAction();
  function start(): void {
    const working = (async () => work())();
    attempt(working);
    void run(() => working);
  }
  return (
    <Button aria-disabled={busy} onClick={busy ? undefined : start} {...props}>
      {busy && <StatusMark status="running" />}
      {children}
    </Button>
  );
}

export function confirmRemoval(name: string, description: string, remove: () => unknown): void {
  const w = words();
  askToConfirm({ title: w.removeNamed(name), description, submitLabel: w.remove, onSubmit: remove });
}

const dismiss = (id: string): void => attempt(client.call("jobs.dismiss", { id }));

export function JobView({ job: { id, request: _request, ...progress } }: { job: Job }): ReactElement {
  return (
    <JobProgress
      {...progress}
      onAnswer={(questionId, answer) => client.call("jobs.answer", { id, questionId, answer })}
      onDismiss={() => dismiss(id)}
    />
  );
}

/** The host holds the sign-in, so it is still here after a reload. */
export function SignInDialog({ nameOf = (subject) => subject }: { nameOf?(subject: string): string }): ReactNode {
  const job = useTopic("jobs", {})?.find(({ request: { kind } }) => kind === "signIn" || kind === "mcpSignIn");
  const finished = job?.status === "done" && job.id;
  useEffect(() => {
    if (finished) dismiss(finished);
  }, [finished]);
  return (
    job && (
      <Dialog title={words().signInTo(nameOf(job.request.subject))} onClose={() => dismiss(job.id)}>
        <JobView job={job} />
      </Dialog>
    )
  );
}

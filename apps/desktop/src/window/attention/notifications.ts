import { projectName } from "@pi-workbench/session-store/entries";
import { currentMachine } from "../connection/host.ts";
import { type HostState, watchHosts } from "../connection/hosts.ts";
import { bridge } from "../connection/open-port.ts";
import { words } from "../language/words.ts";
import { machineName } from "../machines/machines.ts";
import { currentModel } from "../session/open-models.ts";
import { openSession } from "../shell/navigation.ts";
import { prefer, usePreferences } from "../shell/preferences.ts";

let audio: AudioContext | undefined;

/** Two soft notes: rising when an agent has finished, level when it waits. */
function chime(waiting: boolean): void {
  audio ??= new AudioContext();
  for (const [index, frequency] of (waiting ? [660, 660] : [587, 880]).entries()) {
    const start = audio.currentTime + index * 0.14;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}

export function toggleSound(): void {
  prefer({ sound: !usePreferences.getState().sound });
  if (usePreferences.getState().sound) chime(false);
}

/** A browser asks only in answer to something the user did, such as sending a prompt. */
export function askToNotify(): void {
  if (usePreferences.getState().notifications && window.Notification?.permission === "default")
    void Notification.requestPermission();
}

export function toggleNotifications(): void {
  prefer({ notifications: !usePreferences.getState().notifications });
  askToNotify();
  if (usePreferences.getState().notifications && window.Notification?.permission === "denied")
    throw new Error(words().notificationsBlocked);
}

function announce({ machine, list }: HostState, path: string, waiting: boolean): void {
  const session = list.sessions.find((summary) => summary.path === path);
  if (!session || (document.hasFocus() && machine === currentMachine() && currentModel()?.state?.path === path)) return;
  const { sound, notifications } = usePreferences.getState();
  if (sound) chime(waiting);
  if (!notifications || window.Notification?.permission !== "granted") return;
  const title = [waiting ? words().needsYou : words().finished, projectName(session.cwd), machineName(machine)]
    .filter(Boolean)
    .join(" · ");
  // With one tag, several windows show one notification.
  new Notification(title, {
    body: session.name ?? session.firstMessage,
    tag: `${machine} ${path} ${session.messageCount} ${waiting}`,
    silent: true,
  }).onclick = () => {
    window.focus();
    void bridge?.request("showWindow", undefined);
    openSession({ ...session, machine });
  };
}

/** Tells the user when a session that they are not looking at finishes, or starts to wait for them. */
export function watchForAttention(): void {
  watchHosts((host, { list: before }) => {
    const { list } = host;
    if (list.activity === before.activity) return;
    for (const path of new Set([...Object.keys(before.activity), ...Object.keys(list.activity)])) {
      const [was, now] = [before.activity[path], list.activity[path]];
      if (was && now !== was && now !== "running") announce(host, path, now === "waiting");
    }
  });
}

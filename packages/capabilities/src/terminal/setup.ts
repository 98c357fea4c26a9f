import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { messageOf } from "../frame/text.ts";
import { updateSettings } from "../store/settings-file.ts";
import type { Settings } from "../types/settings.ts";

const SWITCH: Record<string, boolean | undefined> = {
  on: true,
  true: true,
  yes: true,
  off: false,
  false: false,
  no: false,
};

/** Each value by its dotted name. */
function flattened(settings: Settings): Map<string, unknown> {
  return new Map(
    Object.entries(settings).flatMap(([name, value]): [string, unknown][] =>
      typeof value === "object"
        ? Object.entries(value).map(([key, inner]) => [`${name}.${key}`, inner])
        : [[name, value]],
    ),
  );
}

function shown(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (Array.isArray(value)) return value.join(", ") || "none";
  if (typeof value === "object" && value) return shown(Object.entries(value).map((pair) => pair.join("=")));
  return String(value ?? "") || "none";
}

/** The inverse of `shown`, for a value of the same kind as the current one. The schema judges the result. */
function parsed(text: string, current: unknown): unknown {
  const items = text === "none" ? [] : text.split(/[\s,]+/).filter(Boolean);
  if (typeof current === "boolean") return SWITCH[text.toLowerCase()] ?? text;
  if (typeof current === "string") return text === "none" ? "" : text;
  if (Array.isArray(current)) return items;
  if (typeof current === "object" && current) return Object.fromEntries(items.map((item) => item.split("=")));
  return items.length === 0 ? null : Number(text);
}

export function start(frame: Frame, applyChange: () => Promise<void>): Running {
  const lines = (): string[] => [...flattened(frame.settings)].map(([name, value]) => `${name}: ${shown(value)}`);

  async function set(name: string, text: string): Promise<void> {
    const values = flattened(frame.settings);
    if (!values.has(name)) throw new Error(`There is no setting "${name}". These exist:\n${lines().join("\n")}`);
    const value = parsed(text, values.get(name));
    const [section = "", key] = name.split(".");
    if (text) await updateSettings(frame.agentDir, { [section]: key ? { [key]: value } : value });
    await applyChange();
    frame.notify(`${name}: ${shown(flattened(frame.settings).get(name))}`);
  }

  async function menu({ ui }: ExtensionContext): Promise<void> {
    for (;;) {
      const [name] = (await ui.select("Workbench settings (Esc closes)", lines()))?.split(":") ?? [];
      if (!name) return;
      const current = flattened(frame.settings).get(name);
      const choices = typeof current === "boolean" ? ["on", "off"] : name === "discovery" && ["explicit", "adaptive"];
      const text = await (choices ? ui.select(name, choices) : ui.input(`${name} (now: ${shown(current)})`));
      if (text) await set(name, text.trim()).catch((error: unknown) => frame.notify(messageOf(error), "error"));
    }
  }

  return {
    commands: {
      "workbench-setup"(argument, context) {
        const [, name, text = ""] = /^([^\s=:]+)[\s=:]*(.*)$/s.exec(argument) ?? [];
        if (name) return set(name, text);
        return context.hasUI ? menu(context) : frame.notify(lines().join("\n"));
      },
    },
  };
}

import "./settings.css";
import { messageOf } from "@pi-workbench/agent-host/protocol";
import { Banner, Button, ErrorBoundary } from "@pi-workbench/ui-kit";
import type { ReactElement, ReactNode } from "react";
import { everyCommand } from "../commands/keyboard.tsx";
import { useNavigation } from "../shell/navigation.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Screen } from "../shell/Screen.tsx";
import { settingsTitle, titleOf } from "./commands.tsx";
import { openSettings } from "./open.ts";
import { SECTIONS, type Section } from "./sections.tsx";
import { WhileOnline } from "./WhileOnline.tsx";

const CONTENTS = new Map(
  SECTIONS.map((section) => [section, onDemand(async () => ({ default: (await section.load()).Section }))]),
);

/** On a narrow window the sections are a row that scrolls. */
const reveal = (button: HTMLElement | null): void =>
  void button?.scrollIntoView({ block: "nearest", inline: "center" });

const failed = (error: unknown): ReactElement => <Banner level="error">{messageOf(error)}</Banner>;

function Content({ section }: { section: Section }): ReactNode {
  const Loaded = CONTENTS.get(section);
  const content = Loaded && <Loaded commands={everyCommand} />;
  return section.worksOffline ? content : <WhileOnline>{content}</WhileOnline>;
}

export function SettingsScreen(): ReactElement {
  const id = useNavigation(({ route }) => route.view === "settings" && route.section);
  const shown = SECTIONS.find((section) => section.id === id) ?? (SECTIONS[0] as Section);
  return (
    <Screen title={settingsTitle()}>
      <div className="app-settings">
        <nav aria-label={settingsTitle()}>
          {SECTIONS.map((section) => (
            <Button
              key={section.id}
              variant="quiet"
              aria-current={section === shown ? "page" : undefined}
              ref={section === shown ? reveal : undefined}
              onClick={() => openSettings(section.id)}
            >
              {section.icon}
              {titleOf(section)}
            </Button>
          ))}
        </nav>
        <section key={shown.id} className="app-page" aria-label={titleOf(shown)} tabIndex={0}>
          <h2>{titleOf(shown)}</h2>
          <ErrorBoundary fallback={failed}>
            <Content section={shown} />
          </ErrorBoundary>
        </section>
      </div>
    </Screen>
  );
}

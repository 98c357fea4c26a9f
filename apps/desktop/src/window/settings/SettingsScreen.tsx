import "./settings.css";
import { messageOf } from "@pi-workbench/agent-host/protocol";
import { Banner, Button, ErrorBoundary } from "@pi-workbench/ui-kit";
import { type ComponentType, type ReactElement, type ReactNode, useEffect, useState } from "react";
import { everyCommand } from "../commands/keyboard.tsx";
import { useNavigation } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import { settingsTitle, titleOf } from "./commands.tsx";
import { openSettings } from "./open.ts";
import { SECTIONS, type Section, type SectionProps } from "./sections.tsx";
import { WhileOnline } from "./WhileOnline.tsx";

const loaded = new Map<Section, { Section: ComponentType<SectionProps> }>();

/** On a narrow window the sections are a row that scrolls. */
const reveal = (button: HTMLElement | null): void =>
  void button?.scrollIntoView({ block: "nearest", inline: "center" });

const failed = (error: unknown): ReactElement => <Banner level="error">{messageOf(error)}</Banner>;

/** Not `lazy`: React keeps a Suspense fallback up for 300 ms, and the code arrives in a tenth of that. */
function Content({ section }: { section: Section }): ReactNode {
  const [module, setModule] = useState(loaded.get(section));
  useEffect(() => {
    section.load().then(
      (code) => setModule(loaded.set(section, code).get(section)),
      (error: unknown) => setModule({ Section: () => failed(error) }),
    );
  }, [section]);
  const content = module && <module.Section commands={everyCommand} />;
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

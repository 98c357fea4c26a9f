import { Button, chineseLabels, EmptyState, ErrorBoundary, KitProvider, workerHighlighter } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { words } from "../language/words.ts";
import { SearchScreen } from "../library/SearchScreen.tsx";
import { UsageScreen } from "../library/UsageScreen.tsx";
import { SshQuestion } from "../machines/SshQuestion.tsx";
import { SessionScreen } from "../session/SessionScreen.tsx";
import { SettingsScreen } from "../settings/SettingsScreen.tsx";
import { Home } from "./Home.tsx";
import { useNavigation } from "./navigation.ts";
import { Overlays } from "./overlays.tsx";
import { usePreferences } from "./preferences.ts";
import { Sidebar } from "./Sidebar.tsx";

const highlighter = workerHighlighter(
  () => new Worker(new URL("../highlight-worker.ts", import.meta.url), { type: "module" }),
);

const VIEWS = { home: Home, search: SearchScreen, usage: UsageScreen, settings: SettingsScreen };

const crashed = (error: unknown): ReactElement => (
  <EmptyState title={words().crashed} description={`${error} ${words().crashedText}`}>
    <Button onClick={() => location.reload()}>{words().reload}</Button>
  </EmptyState>
);

function Main(): ReactElement {
  const route = useNavigation((navigation) => navigation.route);
  if (route.view === "session")
    return (
      <ErrorBoundary key={route.session} fallback={crashed}>
        <SessionScreen route={route} />
      </ErrorBoundary>
    );
  const View = VIEWS[route.view];
  return <View key={route.machine} />;
}

export function App(): ReactElement {
  const language = usePreferences((preferences) => preferences.language);
  return (
    <KitProvider key={language} labels={language === "zh-CN" ? chineseLabels : undefined} highlighter={highlighter}>
      <ErrorBoundary fallback={crashed}>
        <Sidebar />
        <Main />
        <Overlays />
        <SshQuestion />
      </ErrorBoundary>
    </KitProvider>
  );
}

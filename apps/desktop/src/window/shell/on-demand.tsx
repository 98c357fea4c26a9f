import { type ComponentType, type ReactNode, useEffect, useState } from "react";

/** As `lazy`, without Suspense: React keeps a fallback up for 300 ms, and the code arrives in a tenth of that. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [module, setModule] = useState(loaded);
    useEffect(() => {
      if (module) return;
      load().then(
        (code) => {
          loaded = code;
          setModule(code);
        },
        // Thrown while rendering, where an error boundary shows it.
        (error: unknown) =>
          setModule(() => {
            throw error;
          }),
      );
    }, [module]);
    return module && <module.default {...props} />;
  };
}

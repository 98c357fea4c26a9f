import type { Decorator } from "@storybook/react-vite";
import { type ReactElement, useState } from "react";

interface ControlledProps {
  given: unknown;
  children(value: unknown, setValue: (value: unknown) => void): ReactElement;
}

function Controlled({ given, children }: ControlledProps): ReactElement {
  const [changed, setChanged] = useState<{ from: unknown; to: unknown }>();
  return children(changed && changed.from === given ? changed.to : given, (to) => setChanged({ from: given, to }));
}

/** With the parameter `controlled: ["value", "onChange"]`, the callback also sets the prop, so a visitor can type. */
export const controlled: Decorator = (Story, { args, parameters }) => {
  if (!parameters.controlled) return <Story />;
  const [prop, callback]: [string, string] = parameters.controlled;
  const report = args[callback] as (...values: unknown[]) => unknown;
  return (
    <Controlled given={args[prop]}>
      {(value, setValue) => {
        function change(...values: unknown[]): unknown {
          setValue(values[0]);
          return report(...values);
        }
        return <Story args={{ ...args, [prop]: value, [callback]: change }} />;
      }}
    </Controlled>
  );
};

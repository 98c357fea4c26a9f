import { Children, type ReactElement, type ReactNode, useId } from "react";

export interface SettingsGroupProps {
  title: string;
  description?: string | undefined;
  actions?: ReactNode;
  /** Shown when there are no rows. */
  empty?: string | undefined;
  children?: ReactNode;
}

/** A titled box of rows. */
export function SettingsGroup({ title, description, actions, empty, children }: SettingsGroupProps): ReactElement {
  const id = useId();
  return (
    <section className="pw-settings-group" aria-labelledby={id}>
      <div>
        <div>
          <h3 id={id}>{title}</h3>
          {description && <p className="pw-hint">{description}</p>}
        </div>
        {actions && <div className="pw-actions">{actions}</div>}
      </div>
      <div>{Children.toArray(children).length > 0 ? children : empty && <p className="pw-hint">{empty}</p>}</div>
    </section>
  );
}

export interface SettingRowProps {
  label: string;
  hint?: ReactNode;
  /** Short facts beside the label. */
  tags?: (string | false | undefined)[];
  /** Shown under the row, at its full width. */
  details?: ReactNode;
  /** The id of the control that the label names. Without one, the label names the row. */
  htmlFor?: string;
  children?: ReactNode;
}

/** One setting or one listed thing, with its controls at the end. */
export function SettingRow({ label, hint, tags = [], details, htmlFor, children }: SettingRowProps): ReactElement {
  return (
    <div className="pw-setting" {...(!htmlFor && { role: "group", "aria-label": label })}>
      <div>
        {htmlFor ? <label htmlFor={htmlFor}>{label}</label> : <strong>{label}</strong>}
        {tags.map((tag) => tag && <small key={tag}>{tag}</small>)}
        {hint && (
          <p className="pw-hint" id={htmlFor && `${htmlFor}-hint`}>
            {hint}
          </p>
        )}
      </div>
      <div className="pw-actions">{children}</div>
      {details && <div className="pw-setting-details">{details}</div>}
    </div>
  );
}

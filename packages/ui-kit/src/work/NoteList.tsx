import { Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { NoteEditor } from "./NoteEditor.tsx";

export interface ListedNote {
  id: number;
  text: string;
  author: "agent" | "user";
  updated: number;
}

export interface NoteListProps {
  notes: ListedNote[];
  /** `note` is as it was when editing began. */
  onEdit(note: ListedNote, text: string): unknown;
  onForget(note: ListedNote): void;
}

export function NoteList({ notes, onEdit, onForget }: NoteListProps): ReactElement {
  const { work, locale } = useLabels();
  const [edited, setEdited] = useState<Record<number, ListedNote | undefined>>({});
  const setEditing = (id: number, note?: ListedNote): void => setEdited((before) => ({ ...before, [id]: note }));
  return (
    <ul className="pw-memory" aria-label={work.notes}>
      {notes.map((note) => {
        const { id, text, author, updated } = note;
        const original = edited[id];
        return (
          <li key={id}>
            {original ? (
              <NoteEditor initialText={text} onSave={(next) => onEdit(original, next)} onClose={() => setEditing(id)} />
            ) : (
              <>
                <p>{text}</p>
                <span className="pw-hint">
                  #{id} · {work.noteAuthor[author]} ·{" "}
                  {new Date(updated).toLocaleDateString(locale, { dateStyle: "medium" })}
                </span>
                <IconButton label={work.editNote} onClick={() => setEditing(id, note)}>
                  <Pencil />
                </IconButton>
                <IconButton label={work.forgetNote} onClick={() => onForget(note)}>
                  <Trash2 />
                </IconButton>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

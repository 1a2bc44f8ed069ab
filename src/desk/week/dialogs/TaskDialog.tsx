import type { JSX } from "preact";
import type { Task } from "../context.ts";
import { BattleDialog } from "./BattleDialog.tsx";
import { ChatDialog } from "./ChatDialog.tsx";
import { DiceDialog } from "./DiceDialog.tsx";
import { FormDialog } from "./FormDialog.tsx";
import { AbsencesDialog, PassDialog } from "./PlayersDialogs.tsx";
import { RulingDialog } from "./RulingDialog.tsx";

export function TaskDialog({ task }: { readonly task: Task }): JSX.Element {
  switch (task.kind) {
    case "chat":
      return <ChatDialog pasted={task.pasted} />;
    case "battle":
      return <BattleDialog key={task.id} id={task.id} />;
    case "form":
      return <FormDialog title={task.title} subject={task.subject} />;
    case "dice":
      return <DiceDialog />;
    case "ruling":
      return <RulingDialog />;
    case "absences":
      return <AbsencesDialog />;
    case "pass":
      return <PassDialog />;
  }
}

import * as say from "words";
import { lastName, rememberName } from "../platform/identity.ts";
import { FieldForm } from "./Field.tsx";

interface Props {
  submit: string;
  optional?: boolean;
  focused?: boolean;
  onName(name: string): Promise<unknown>;
}

export function NameForm({ submit, optional, focused, onName }: Props) {
  function send(name: string) {
    rememberName(name.trim());
    return onName(name.trim());
  }
  return (
    <FieldForm
      label={say.common_your_name}
      initial={lastName()}
      submit={submit}
      look="primary"
      onSubmit={send}
      // On the home page, the form that is sent may be the one for a code.
      onChange={(event) => rememberName(event.currentTarget.value.trim())}
      required={!optional}
      autofocus={focused}
      dir="auto"
      autocomplete="nickname"
      enterkeyhint="go"
    />
  );
}

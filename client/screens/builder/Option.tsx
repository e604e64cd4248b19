import type { ComponentProps } from "preact";
import { Switch } from "../../components/Switch.tsx";

type Described = Pick<ComponentProps<typeof Switch>, "on" | "group" | "onChange">;

export function Option(
  { words: [name, line], ...option }: Described & { words: [string, string] },
) {
  return (
    <Switch {...option} class={option.on ? "chosen" : ""}>
      <span>
        {name} <small>{line}</small>
      </span>
    </Switch>
  );
}

import { useEffect, useState } from "preact/hooks";
import { explain, hostParty } from "../platform/api.ts";
import { navigate } from "../platform/route.ts";
import { DeadEnd, Message } from "./Message.tsx";

export function Demo() {
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    hostParty([{ do: "join", name: "You" }, { do: "add_bots", count: 6 }, { do: "deal" }]).then(
      ({ code, refusal }) => refusal ? setFailure(refusal) : navigate(`/${code}`, "replaceState"),
      (error) => setFailure(explain(error)),
    );
  }, []);
  return failure ? <DeadEnd reason={failure} /> : <Message title="Shuffling…" />;
}

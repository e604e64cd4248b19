import { Fragment } from "preact";
import { useParty } from "../platform/party.ts";

export function Name({ of }: { of: number }) {
  return <bdi>{useParty().nameOf(of)}</bdi>;
}

export function Names({ of }: { of: readonly number[] }) {
  return (
    <>
      {of.map((player, i) => (
        <Fragment key={player}>
          {i > 0 && (i === of.length - 1 ? " and " : ", ")}
          <Name of={player} />
        </Fragment>
      ))}
    </>
  );
}
